#include "core/geometry.hpp"
#include "scene/layers.hpp"
#include "scene/mark_painter.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace updraft::scene {
namespace {

constexpr glm::vec3 pole_colour{0.9F, 0.9F, 0.88F};
constexpr glm::vec3 finial_colour{0.95F, 0.76F, 0.25F};

// A tube's first row is drawn again at the end, to close it.
int drawn_rows(const ClothDef& def) { return def.rows + (def.rig == Rig::Windsock ? 1 : 0); }

// Adds the triangles that are left, over all of the drawn rows.
void add_torn_triangles(const Cloth& cloth, Mesh& mesh) {
    const int columns = cloth.def().columns;
    for (const std::array<int, 3>& triangle : cloth.triangles()) {
        const bool closes_tube = std::ranges::max(triangle) - std::ranges::min(triangle) > 2 * columns;
        for (const int corner : triangle)
            mesh.indices.push_back(corner + (closes_tube && corner < columns ? cloth.point_count() : 0));
    }
}

// A far cloth skips points, and always keeps its edges.
Mesh sheet_mesh(const Cloth& cloth, double blend, const Camera& camera, int stride) {
    const ClothDef& def = cloth.def();
    const glm::ivec2 last(def.columns - 1, drawn_rows(def) - 1);
    const glm::ivec2 count = (last + stride - 1) / stride + 1;
    const glm::vec3 foot_m = camera.relative_m(def.foot_m);
    const auto back_s = static_cast<float>((1 - blend) * game::tick_s);
    Mesh mesh;
    mesh.vertices.reserve(static_cast<std::size_t>(count.x) * count.y);
    for (int y = 0; y < count.y; ++y)
        for (int x = 0; x < count.x; ++x) {
            const glm::ivec2 point = glm::min(glm::ivec2(x, y) * stride, last);
            const glm::vec2 share = glm::vec2(point) / glm::vec2(last);
            mesh.vertices.push_back({.position = foot_m + cloth.position_m(point.x, point.y) -
                                                 cloth.velocity_mps(point.x, point.y) * back_s,
                                     .uv = {share.x, 1 - share.y}});
        }
    if (cloth.is_torn() && stride == 1)
        add_torn_triangles(cloth, mesh);
    else
        mesh.add_grid(0, count.x, count.y);
    mesh.fill_normals();
    return mesh;
}

void add_shadows(const Cloth& cloth, float sunlight, Scene& scene) {
    const ClothDef& def = cloth.def();
    const glm::dvec3 sun = sun_direction(scene.landscape->world());
    MarkPainter painter(scene);
    const auto cast_m = [&](const glm::dvec3& local_m) {
        return painter.on_ground_m(def.foot_m + local_m - sun * (local_m.z / sun.z));
    };
    const glm::vec4 colour(shadow_colour, 0.3F * sunlight);

    constexpr int pieces = 6;
    const auto corner_m = [&](int x, int y) {
        return cast_m(cloth.position_m(x * (def.columns - 1) / pieces, y * (drawn_rows(def) - 1) / pieces));
    };
    const glm::vec4 cloth_colour(shadow_colour, colour.a * (1 - 0.5 * def.fabric.translucency));
    for (int y = 0; y < pieces; ++y)
        for (int x = 0; x < pieces; ++x)
            painter.fill({corner_m(x, y), corner_m(x + 1, y), corner_m(x + 1, y + 1), corner_m(x, y + 1)},
                         cloth_colour);

    for (const Pole& pole : poles_of(def)) {
        std::array<Rung, pieces + 1> rungs{};
        for (int i = 0; i <= pieces; ++i)
            rungs.at(i) = {cast_m({pole.place_m, pole.top_m * i / pieces}), colour, 0,
                           unit_or(glm::cross(sun, up), {1, 0, 0}) * (2 * pole.radius_m)};
        painter.strip(Stroke::Line, rungs);
    }
}

// Only some parcels are drawn, or they would hide the cloth. Those that have struck it are gold.
void add_streaks(const Cloth& cloth, double blend, Scene& scene) {
    constexpr std::size_t most_in_stream = 90;
    constexpr double exposure_s = 0.045;
    const std::span<const Parcel> parcels = cloth.parcels();
    const std::size_t count = parcels.size() / 2;
    MarkPainter painter(scene);
    for (std::size_t i = 0; i < parcels.size(); ++i) {
        const Parcel& parcel = parcels[i];
        if (parcel.presence < 0.05F || i % count >= most_in_stream * (parcel.has_struck ? 2 : 1)) continue;
        const glm::dvec3 velocity_mps = parcel.velocity_mps;
        const glm::dvec3 head_m =
            cloth.def().foot_m + glm::dvec3(parcel.position_m) - velocity_mps * ((1 - blend) * game::tick_s);
        const glm::vec3 colour = parcel.has_struck ? glm::vec3(1, 0.9F, 0.45F) : glm::vec3(1);
        const glm::dvec3 tail_m = head_m - velocity_mps * (exposure_s / (1 + glm::length(velocity_mps) / 20));
        std::array rungs{Rung{tail_m, {colour, 0}},
                         Rung{head_m, {colour, parcel.presence * (parcel.has_struck ? 0.9F : 0.5F)}}};
        painter.line(Stroke::Line, rungs, 0.012, 2.2);
    }
}

double drawn_radius_m(const Pole& pole, double pixel_m) { return std::max(pole.radius_m, 0.6 * pixel_m); }

void add_poles(const ClothDef& def, double pixel_m, ModelCache& models, Scene& scene) {
    for (const Pole& pole : poles_of(def)) {
        const double radius_m = drawn_radius_m(pole, pixel_m);
        const glm::dvec3 top_m = def.foot_m + glm::dvec3(pole.place_m, pole.top_m);
        add_rod({top_m.x, top_m.y, scene.landscape->world().terrain().height_m(top_m) - 0.5}, top_m, radius_m,
                pole_colour, models, scene);
        if (def.rig != Rig::Windsock && pixel_m < 0.08)
            add_ball(top_m, 2 * radius_m, finial_colour, models, scene);
    }
}

void add_rig(const Cloth& cloth, double pixel_m, ModelCache& models, Scene& scene) {
    const ClothDef& def = cloth.def();
    const std::vector<Pole> poles = poles_of(def);
    if (poles.empty()) return;
    const double radius_m = drawn_radius_m(poles[0], pixel_m);
    add_poles(def, pixel_m, models, scene);
    const auto point_m = [&](int column, int row) {
        return def.foot_m + glm::dvec3(cloth.position_m(column, row));
    };
    if (def.rig == Rig::Curtain)
        add_rod(def.foot_m + glm::dvec3(poles[0].place_m, def.top_m),
                def.foot_m + glm::dvec3(poles[1].place_m, def.top_m), radius_m * 0.7, pole_colour, models,
                scene);
    if (def.rig == Rig::Windsock && pixel_m < 0.08)
        for (int row = 0; row < def.rows; ++row)
            add_rod(point_m(0, row), point_m(0, row + 1), radius_m * 0.4, pole_colour, models, scene);
}

// The world's own poles are solid, so they stay when their cloth is taken down.
void add_bare_poles(const Snapshot& snapshot, ModelCache& models, Scene& scene) {
    for (const PlacedCloth& placed : snapshot.world().def().cloths) {
        const glm::dvec3& foot_m = placed.def.foot_m;
        if (std::ranges::none_of(snapshot.sandbox->cloth_system().cloths(), [&](const game::HungCloth& hung) {
                return hung.cloth.def().foot_m == foot_m;
            }))
            add_poles(placed.def, scene.camera.pixel_m(scene.camera.distance_m(foot_m)), models, scene);
    }
}

// Draws a ring where the player could take hold, and a cord from their hand to what they hold.
void add_hold(const Snapshot& snapshot, Scene& scene) {
    const std::optional<game::ClothHold>& hold = snapshot.cloth_grip;
    if (!hold) return;
    MarkPainter painter(scene);
    const glm::dvec3 point_m =
        snapshot.sandbox->cloth_system().cloths().at(hold->held.cloth).point_m(hold->held.point);
    const glm::dvec3 before_m = point_m + unit_or(scene.camera.eye_m() - point_m, up) * 0.15;
    const glm::vec4 colour(finial_colour, 1);
    painter.sprite(snapshot.holds_cloth ? Spot::Dot : Spot::Ring, before_m, 9 * painter.pixel_m(before_m),
                   colour);
    if (!snapshot.holds_cloth) return;
    const game::Player& player = snapshot.player;
    const glm::dvec3 hand_m =
        player.eye_m(snapshot.world()) + direction_of(player.heading_deg + 35, player.pitch_deg - 35) * 0.5;
    std::array rungs{Rung{hand_m, colour}, Rung{point_m, colour}};
    painter.line(Stroke::Line, rungs, 0.006, 2.5);
}

} // namespace

void add_cloths(const Snapshot& snapshot, ModelCache& models, Scene& scene) {
    add_bare_poles(snapshot, models, scene);
    add_hold(snapshot, scene);
    for (const game::HungCloth& hung : snapshot.sandbox->cloth_system().cloths()) {
        const ClothDef& def = hung.cloth.def();
        const glm::dvec3 top_m = def.foot_m + up * def.top_m;
        if (!scene.shows(def.foot_m, 2 * def.top_m + def.length_m)) continue;
        const double pixel_m = scene.camera.pixel_m(scene.camera.distance_m(top_m));
        const double cell_px = def.length_m / def.columns / pixel_m;
        const float sunlight = scene.landscape->sunlight(top_m);
        scene.sheets.push_back({sheet_mesh(hung.cloth, snapshot.blend, scene.camera,
                                           static_cast<int>(std::clamp(2 / cell_px, 1.0, 4.0))),
                                models.picture(hung.picture), static_cast<float>(def.fabric.sheen),
                                static_cast<float>(def.fabric.translucency), sunlight});
        if (snapshot.sandbox->cloth_system().wind_model().shows_streaks && !snapshot.putt_basket_m &&
            !snapshot.turn)
            add_streaks(hung.cloth, snapshot.blend, scene);
        add_rig(hung.cloth, pixel_m, models, scene);
        if (pixel_m < 0.15 && !scene.quality.is_fine()) add_shadows(hung.cloth, sunlight, scene);
    }
}

} // namespace updraft::scene
