// Disc and spear files.
#include "formats/catalogue.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "formats/throw_keys.hpp"

#include <updraft/files.hpp>

namespace updraft {
namespace {

std::vector<std::string> with_common_keys(std::vector<std::string> keys) {
    keys.insert(keys.end(),
                {"format", "kind", "name", "mesh", "texture", "colour", "aero", "release", "presets"});
    return keys;
}

AeroTable read_coefficients(const TomlTable& aero) {
    return {aero.numbers("alpha_deg"), aero.numbers("lift"), aero.numbers("drag"),
            aero.numbers("pitch_moment")};
}

DiscDef read_disc(const TomlTable& top) {
    top.allow(with_common_keys(
        {"mass_kg", "diameter_m", "height_m", "axial_inertia_kgm2", "transverse_inertia_kgm2"}));
    const std::optional<TomlTable> aero = top.table("aero");
    if (!aero) throw top.error("aero", "the table [aero] is missing");
    aero->allow({"alpha_deg", "lift", "drag", "pitch_moment", "pitch_damping", "roll_damping", "spin_damping",
                 "spin_roll"});
    const DiscDef usual;
    return {.mass_kg = top.number("mass_kg"),
            .diameter_m = top.number("diameter_m"),
            .height_m = top.number("height_m", usual.height_m),
            .axial_inertia_kgm2 = top.number("axial_inertia_kgm2"),
            .transverse_inertia_kgm2 = top.number("transverse_inertia_kgm2"),
            .aero = read_coefficients(*aero),
            .pitch_damping = aero->number("pitch_damping", usual.pitch_damping),
            .roll_damping = aero->number("roll_damping", usual.roll_damping),
            .spin_damping = aero->number("spin_damping", usual.spin_damping),
            .spin_roll = aero->number("spin_roll", usual.spin_roll)};
}

SpearPart read_part(const TomlTable& table) {
    table.allow({"name", "length_m", "mass_kg", "width_m", "thickness_m", "hollow", "colour"});
    SpearPart part{.name = table.text("name", "part"),
                   .length_m = table.number("length_m"),
                   .mass_kg = table.number("mass_kg"),
                   .width_m = table.numbers("width_m"),
                   .thickness_m =
                       table.has("thickness_m") ? table.numbers("thickness_m") : std::vector<double>(),
                   .hollow = table.flag("hollow", false),
                   .colour = table.colour("colour", SpearPart().colour)};
    table.blame([&] { part.check(); });
    return part;
}

SpearDef read_spear(const TomlTable& top) {
    top.allow(with_common_keys({"parts"}));
    SpearDef spear;
    for (const TomlTable& part : top.tables("parts", SpearDef::most_parts))
        spear.parts.push_back(read_part(part));
    if (const std::optional<TomlTable> aero = top.table("aero")) {
        aero->allow({"alpha_deg", "lift", "drag", "pitch_moment"});
        spear.aero = read_coefficients(*aero);
    }
    return spear;
}

// As with flags: given a speed, the rest starts from nothing; otherwise from `base`.
Release read_release(const TomlTable& table, const Body& body, const Release& base) {
    table.allow(keys_of(Parameter::Group::Hand));
    Throw setup;
    if (!table.has("speed")) setup.release = base;
    read_parameters(table, Parameter::Group::Hand, setup);
    if (table.has("speed") && !table.has("spin"))
        setup.release.spin_rpm = body.usual_spin_rpm(setup.release.speed_mps);
    return setup.release;
}

BodyDef read_rated_disc(const TomlTable& top) {
    for (const char* key :
         {"diameter_m", "height_m", "axial_inertia_kgm2", "transverse_inertia_kgm2", "aero"})
        if (top.has(key))
            throw top.error(key, std::string(key) + " cannot go with flight_numbers, which set it too");
    top.allow(with_common_keys({"flight_numbers", "mass_kg"}));
    const std::vector<double> numbers = top.numbers("flight_numbers");
    if (numbers.size() != 4)
        throw top.error("flight_numbers", "flight_numbers must be [speed, glide, turn, fade]");
    BodyDef def;
    try {
        def = golf_disc_from({numbers[0], numbers[1], numbers[2], numbers[3]});
    } catch (const InputError& fault) {
        throw top.error("flight_numbers", fault.what());
    }
    const DiscDef& disc = std::get<DiscDef>(def.shape);
    def.shape = with_mass(disc, top.quantity("mass_kg", body_mass_range, disc.mass_kg));
    return def;
}

void read_presets(const TomlTable& table, const Body& body, BodyDef& def) {
    for (const std::string& name : table.keys()) {
        std::erase_if(def.presets, [&](const Preset& preset) { return preset.name == name; });
        def.presets.push_back({name, read_release(*table.table(name), body, def.release)});
    }
}

std::shared_ptr<const Body> read_body(std::string_view name_or_file) {
    const std::filesystem::path file = find_file(AssetKind::Bodies, name_or_file);
    const TomlTable top = TomlTable::open(file, {"disc", "spear"});
    const bool is_disc = top.choice("kind", {"disc", "spear"}) == 0;
    const bool is_rated = is_disc && top.has("flight_numbers");
    BodyDef def;
    if (is_rated)
        def = read_rated_disc(top);
    else if (is_disc)
        def.shape = read_disc(top);
    else
        def.shape = read_spear(top);
    def.name = top.name();
    def.source = source_name(AssetKind::Bodies, name_or_file);
    def.look = {top.file("mesh", asset_folder() / "meshes"), top.file("texture"),
                top.colour("colour", is_disc ? def.look.colour : glm::vec3(1))};

    std::optional<Body> bare;
    top.blame([&] { bare.emplace(def); });
    constexpr double usual_speed_mps = 20;
    if (!is_rated)
        def.release = {.speed_mps = usual_speed_mps,
                       .spin_rpm = bare->usual_spin_rpm(usual_speed_mps),
                       .launch_deg = is_disc ? 10.0 : 35.0};
    if (const std::optional<TomlTable> release = top.table("release"))
        def.release = read_release(*release, *bare, def.release);
    if (const std::optional<TomlTable> presets = top.table("presets")) read_presets(*presets, *bare, def);
    return std::make_shared<const Body>(std::move(def));
}

// Nothing if the text is not numbers between slashes, and so may be a path.
std::optional<FlightNumbers> parse_flight_numbers(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view piece : split(text, text.find('|') == std::string_view::npos ? '/' : '|')) {
        const std::optional<double> number = parse_number(piece);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    if (numbers.size() != 4)
        throw InputError("flight numbers are four: speed/glide/turn/fade, such as 11/5/-1/3");
    return FlightNumbers{numbers[0], numbers[1], numbers[2], numbers[3]};
}

} // namespace

std::shared_ptr<const Body> load_body(std::string_view name_or_file) {
    if (const auto numbers = parse_flight_numbers(name_or_file))
        return std::make_shared<const Body>(golf_disc_from(*numbers));
    return read_body(name_or_file);
}

} // namespace updraft
