// What the files of all kinds of body have in common.
#include "formats/bodies/kinds.hpp"
#include "formats/bodies/portable_body.hpp"
#include "formats/catalogue.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "formats/throw_keys.hpp"
#include "physics/bodies/body_traits.hpp"
#include "physics/bodies/restyled.hpp"

#include <updraft/files.hpp>

#include <algorithm>

namespace updraft {
namespace {

const std::vector<std::string> file_keys{"mesh", "texture"};

template <class Shapes>
struct ShapeReaders;

template <class... Shape>
struct ShapeReaders<std::variant<Shape...>> {
    static std::vector<std::string> kinds() { return {std::string(Shape::kind)...}; }

    static BodyDef read(const TomlTable& top) {
        constexpr std::array readers{
            +[](const TomlTable& table) { return read_shape(table, std::type_identity<Shape>()); }...};
        return readers.at(top.choice("kind", kinds()))(top);
    }
};

// As with flags, the rest starts from nothing if a speed is given, and otherwise from `base`.
Release read_release(const TomlTable& table, const Body& body, const Release& base) {
    table.allow(keys_of(Parameter::Group::Hand));
    Throw setup;
    if (!table.has("speed")) setup.release = base;
    read_parameters(table, Parameter::Group::Hand, setup);
    if (!table.has("spin"))
        setup.release.spin_rpm = table.has("speed")
                                     ? body.usual_spin_rpm(setup.release.speed_mps, setup.release.style)
                                     : restyled(base, body, setup.release.style).spin_rpm;
    return setup.release;
}

void read_presets(const TomlTable& table, const Body& body, BodyDef& def) {
    for (const std::string& name : table.keys()) {
        std::erase_if(def.presets, [&](const Preset& preset) { return preset.name == name; });
        def.presets.push_back({name, read_release(*table.table(name), body, def.release)});
    }
}

std::shared_ptr<const Body> read_body(const TomlTable& top, const std::string& source) {
    BodyDef def = ShapeReaders<BodyShape>::read(top);
    def.name = top.name();
    def.source = source;
    def.look = {top.file("mesh", asset_folder() / "meshes"), top.file("texture"),
                top.colour("colour", def.look.colour)};

    const Body bare = top.blame([&] { return Body(def); });
    constexpr double usual_speed_mps = 20;
    if (def.release == Release())
        def.release = {.speed_mps = usual_speed_mps,
                       .spin_rpm = bare.usual_spin_rpm(usual_speed_mps),
                       .launch_deg = traits_of(bare).usual_launch_deg};
    if (const std::optional<TomlTable> release = top.table("release"))
        def.release = read_release(*release, bare, def.release);
    if (const std::optional<TomlTable> presets = top.table("presets")) read_presets(*presets, bare, def);
    return std::make_shared<const Body>(std::move(def));
}

// Slashes and bars come first, since the numbers between them may have decimal commas.
std::vector<std::string_view> flight_number_words(std::string_view text) {
    for (const char separator : {'|', '/', ';'})
        if (text.find(separator) != std::string_view::npos) return split(text, separator);
    if (split(text, ',').size() == 4) return split(text, ',');
    std::vector<std::string_view> words;
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text))
        words.push_back(word.substr(0, word.size() - (word.ends_with(',') ? 1 : 0)));
    return words;
}

// Returns nothing if the text is not a list of numbers, and so may be a name or a path.
std::optional<FlightNumbers> parse_flight_numbers(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view piece : flight_number_words(text)) {
        const std::optional<double> number = parse_number(piece);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    if (numbers.empty()) return std::nullopt;
    if (numbers.size() != 4)
        throw InputError("flight numbers are four: speed/glide/turn/fade, such as 11/5/-1/3");
    return FlightNumbers{numbers[0], numbers[1], numbers[2], numbers[3]};
}

} // namespace

std::vector<std::string> body_kinds() { return ShapeReaders<BodyShape>::kinds(); }

std::vector<std::string> with_common_keys(std::vector<std::string> keys) {
    keys.insert(keys.end(),
                {"format", "kind", "name", "mesh", "texture", "colour", "aero", "release", "presets"});
    return keys;
}

AeroTable read_coefficients(const TomlTable& aero) {
    return {aero.numbers("alpha_deg"), aero.numbers("lift"), aero.numbers("drag"),
            aero.numbers("pitch_moment")};
}

std::shared_ptr<const Body> load_body(std::string_view name_or_file) {
    if (const auto numbers = parse_flight_numbers(name_or_file))
        return std::make_shared<const Body>(golf_disc_from(*numbers));
    return read_body(TomlTable::open(find_file(AssetKind::Bodies, name_or_file), body_kinds()),
                     source_name(AssetKind::Bodies, name_or_file));
}

bool is_portable_body_name(std::string_view name) {
    return parse_flight_numbers(name) || std::ranges::count(body_names(), name) > 0;
}

std::string portable_body_text(const std::filesystem::path& file) {
    return TomlTable::open(file, body_kinds()).text_without(file_keys);
}

std::shared_ptr<const Body> body_from_portable_text(std::string_view text, const std::string& source) {
    const TomlTable top = TomlTable::parse(text, "its body", body_kinds());
    for (const std::string& key : file_keys)
        if (top.has(key)) throw top.error(key, key + " cannot name a file here");
    return read_body(top, source);
}

} // namespace updraft
