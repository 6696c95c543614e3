#include "soak/random_player.hpp"

#include "app/keymap.hpp"
#include "match/challenges/challenge_file.hpp"
#include "options/repeat_command.hpp"
#include "session/activities/match_activity.hpp"

#include <updraft/files.hpp>

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <cstdint>
#include <optional>
#include <thread>

namespace updraft::test {
namespace {

constexpr glm::ivec2 screen_px{1280, 720};

session::Start random_start(const Scratch& home, Random& random, int map_texels) {
    const auto world = load_world(random.below(3) == 0 ? "flat" : "valley");
    return {.body = {"frisbee", load_body("frisbee")},
            .world = world,
            .air = world->def().air,
            .store = {home.path(""), home.path("")},
            .match_seed = static_cast<std::uint32_t>(random.below(1000)),
            .map_texels = map_texels};
}

} // namespace

RandomPlayer::RandomPlayer(const Scratch& home, Random& random, int map_texels, JobSystem& jobs)
    : home_(home), random_(random), session_(random_start(home, random, map_texels), jobs),
      keys_(app::key_labels({}, [](int) { return ""; })) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = ui::to_imgui(screen_px);
    ui::apply_theme({.is_touched = random.below(3) == 0});
    io.Fonts->Build();
}

RandomPlayer::~RandomPlayer() {
    session_.finish();
    ImGui::DestroyContext();
}

void RandomPlayer::use_keys() {
    const int choice = random_.below(100);
    if (choice < 14)
        session_.send(game::Press::Next);
    else if (choice < 20)
        session_.send(static_cast<game::Press>(random_.below(8)));
    else if (choice < 45)
        session_.send(game::Hold{static_cast<game::Control>(random_.below(game::control_count)),
                                 random_.below(5) == 0});
    else if (choice < 49)
        session_.send(game::Look{random_.uniform(-60, 60), random_.uniform(-15, 15)});
    else if (choice < 51)
        session_.send(game::NudgeSpeed{random_.uniform(-20, 20)});
    else if (choice == 51)
        session_.send(random_.below(2) == 0 ? session::Shortcut::Pause : session::Shortcut::Play);
    else if (choice == 52 && random_.below(4) == 0)
        session_.send(session::Shortcut::Keep);
    else if (choice == 53)
        session_.send(lab::FindThrow{session_.game().player().place_m +
                                     glm::dvec2(random_.uniform(-60, 60), random_.uniform(-60, 60))});
    if (choice == 55 && random_.below(3) == 0) session_.send(session::Shortcut::Menu);
    if (choice == 56 && random_.below(30) == 0) session_.send(session::Shortcut::Map);
    if (choice == 57 && random_.below(3) == 0) session_.send(session::Escape());
    if (choice == 58 && random_.below(25) == 0) session_.send(editor::Open{random_.below(4) == 0});
    if (choice == 59 && random_.below(3) == 0) session_.send(static_cast<editor::Action>(random_.below(11)));
    if (choice == 60) session_.send(session::Shortcut::Caddie);
    if (choice >= 80)
        session_.send(match::SwingInput{static_cast<match::SwingInput::Kind>(random_.below(7)),
                                        random_.uniform(0, 3),
                                        {random_.uniform(-1, 1), random_.uniform(-1, 2)}});
    if (choice != 54) return;
    // A typed value may lie anywhere in its range, far beyond the slider.
    const Parameter& entry = parameters()[random_.below(static_cast<int>(parameters().size()))];
    if (entry.group != Parameter::Group::Clock)
        session_.send(game::SetParameter{
            &entry, std::lerp(entry.range.min, entry.range.max, std::pow(random_.uniform(), 3))});
}

void RandomPlayer::use_mouse() {
    if (random_.below(20) == 0) overlay_.focus().step(static_cast<ui::Step>(random_.below(9)));
    const bool is_in_menu = overlay_.focus().has_keys();
    if (is_in_menu && random_.below(20) == 0) session_.send(session::Escape());
    ImGuiIO& io = ImGui::GetIO();
    io.MouseDown[0] = !io.MouseDown[0] && random_.below(2) == 0;
    if (io.MouseDown[0] || random_.below(2) == 0) return;
    const int area = random_.below(12);
    if (is_in_menu)
        io.MousePos = {static_cast<float>(random_.uniform(180, 1100)),
                       static_cast<float>(random_.uniform(30, 450))};
    else if (area == 0)
        io.MousePos = {static_cast<float>(random_.uniform(980, 1260)), 33};
    else if (area == 1)
        io.MousePos = {static_cast<float>(random_.uniform(20, 960)),
                       static_cast<float>(random_.uniform(470, 670))};
    else
        io.MousePos = {static_cast<float>(random_.uniform(980, 1260)),
                       static_cast<float>(random_.uniform(50, 670))};
}

void RandomPlayer::use_files() {
    const int choice = random_.below(3000);
    if (choice == 0) session_.send(session::OpenFile{"valley"});
    if (choice == 1)
        session_.send(session::OpenFile{
            home_.write("hill.asc", "ncols 3 nrows 2 cellsize 300 900 910 920 905 990 900")});
    if (choice == 2)
        session_.send(session::OpenFile{
            home_.write("throws.csv", "speed,spin,launch\n20,900,9\n25,1000,x\n22,950,12")});
    if (choice == 3) session_.send(session::OpenFile{home_.write("broken.toml", "kind = 'disc'")});
    if (choice == 4) session_.send(match::PlayTour());
    const std::vector<match::SharedChallenge>& challenges = match::shipped_challenges();
    if (choice == 5)
        session_.send(
            session::OpenLink{challenges[random_.below(static_cast<int>(challenges.size()))]->link});
}

void RandomPlayer::check(const scene::Scene& scene) const {
    const game::Sandbox& sandbox = session_.game().sandbox();
    const auto require_finite = [&](double value, const char* what, const Throw& setup) {
        if (!std::isfinite(value))
            throw std::logic_error(fmt::format("{} is not a number, with {}", what,
                                               repeat_command(setup, sandbox.world()->def().source, {})));
    };
    const Throw next = session_.game().next_throw();
    for (const game::Thrown& thrown : sandbox.throws())
        require_finite(thrown.samples.back().energy_j + thrown.samples.back().state.axis().z, "a body",
                       thrown.flight.setup());
    for (const game::HungCloth& hung : sandbox.cloth_system().cloths())
        require_finite(hung.cloth.energy_j({}), "a cloth", next);
    require_finite(glm::length(scene.camera.eye_m()), "the camera", next);
    for (const scene::MarkVertex& vertex : scene.marks)
        require_finite(vertex.position_m.x + vertex.position_m.y + vertex.position_m.z, "a mark", next);
    for (const scene::Solid& solid : scene.solids)
        require_finite(solid.transform[0].x + solid.transform[3].z, "a mesh", next);
    for (const scene::MovingMesh& moving : scene.meshes)
        require_finite(
            glm::length(moving.mesh.vertices.front().position + moving.mesh.vertices.back().position),
            "the thrower", next);
}

// The player waits, so that a seed repeats. In extreme air a search can take minutes, and then play goes on
// without it.
void RandomPlayer::wait_for_answers() {
    constexpr int most_naps = 300;
    const auto is_planning = [&] {
        // A match that is covered does not take its plan.
        const bool is_on_top =
            dynamic_cast<session::MatchActivity*>(&session_.services().stack.top()) != nullptr;
        return is_on_top && session_.turns()->is_planning();
    };
    while (session_.lab().advisor.finding() || is_planning()) {
        if (naps_ == most_naps) return;
        ++naps_;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        session_.update(0);
    }
    naps_ = 0;
}

void RandomPlayer::play_frame(double frame_s) {
    use_keys();
    use_mouse();
    use_files();
    session_.update(frame_s);
    session_.wait_for_files();
    wait_for_answers();
    for (const session::Event& event : session_.take_events())
        throws_ += std::holds_alternative<game::ThrowEnded>(event) ? 1 : 0;
    for (const game::Message& message : session_.take_messages())
        overlay_.show_message(message.text, message.is_error);
    const scene::Scene scene = session_.build_scene(session_.snapshot(), screen_px,
                                                    scene::quality_of(scene::QualityLevel::Low), frame_s);
    check(scene);

    ImGui::GetIO().DeltaTime = static_cast<float>(frame_s);
    ImGui::NewFrame();
    overlay_.draw(
        session_.screen({{}, ui::display(), keys_}), scene,
        [](const auto& /*picture*/) { return std::uintptr_t{1}; }, {}, frame_s);
    ImGui::Render();
}

} // namespace updraft::test
