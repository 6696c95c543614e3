// The real input, session, cameras and overlay, with no window and nothing rendered.
#pragma once

#include "app/fake_window.hpp"
#include "app/input.hpp"
#include "session/test_session.hpp"
#include "ui/overlay.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace updraft::test {

constexpr screens::Display upright_phone{{360, 640}, true};
constexpr screens::Display phone_on_its_side{{667, 331}, true};

class PlayedWindow : public TestSession {
public:
    using Touch = app::TouchEvent::Kind;

    PlayedWindow(const Scratch& home, const std::shared_ptr<const World>& world,
                 const screens::Display& display = {}, game::Controls controls = game::Controls::Assisted)
        : TestSession(home, world, controls), gui_(window),
          input_(window, gui_, overlay.focus(), session.settings()) {
        resize(display);
    }

    void resize(const screens::Display& display) {
        window.display = display;
        settle();
    }

    // Runs frames as App does. The game moves on by `game_s` in each, and the cameras by the window's frame.
    void frames(int count, double game_s = 0.05) {
        for (int frame = 0; frame < count; ++frame) {
            window.now_s += window.frame_s;
            for (session::Command& command :
                 input_.poll(session.snapshot(), overlay.layout().touch, window.frame_s).commands)
                session.send(std::move(command));
            session.update(game_s);
            session.wait_for_files();
            for (const game::Message& message : session.take_messages())
                overlay.show_message(message.text, message.is_error);
            scene = draw(window.frame_s, window.size(), overlay.layout().clear);
            draw_overlay();
        }
    }

    // Lets the overlay find its size and the cameras their places, while the game stands still.
    void settle() {
        const double usual_s = std::exchange(window.frame_s, 5);
        frames(4, 0);
        window.frame_s = usual_s;
    }

    const ui::Widget* find(const std::string& name) {
        const std::vector<ui::Widget>& widgets = overlay.focus().widgets();
        const auto found = std::ranges::find_if(
            widgets, [&](const ui::Widget& each) { return each.name == name && each.is_in_view; });
        return found == widgets.end() ? nullptr : &*found;
    }
    glm::dvec2 place_of(const std::string& name) {
        if (find(name) == nullptr) throw std::runtime_error(name + " is not on screen");
        return find(name)->rect.middle();
    }

    // Presses each control with a finger or the mouse, whichever the display has.
    void tap(std::initializer_list<const char*> names) {
        for (const char* name : names) {
            const glm::dvec2 place = place_of(name);
            if (window.display.is_touched)
                window.events = {app::TouchEvent{Touch::Down, 1, place},
                                 app::TouchEvent{Touch::Up, 1, place}};
            else
                window.events = {app::CursorEvent{place}, app::ButtonEvent{0, true},
                                 app::ButtonEvent{0, false}};
            frames(4, 0);
            settle();
        }
    }

    void touch(Touch kind, const glm::dvec2& place) {
        window.events = {app::TouchEvent{kind, 1, place, window.now_s}};
        frames(1);
    }

    void keys(std::initializer_list<int> codes, int modifiers = 0) {
        for (const int key : codes) {
            window.events = {app::KeyEvent{key, 0, GLFW_PRESS, modifiers},
                             app::KeyEvent{key, 0, GLFW_RELEASE}};
            frames(6, 0);
        }
    }

    void type(const std::u32string& typed) {
        for (const char32_t letter : typed) window.events.emplace_back(app::CharacterEvent{letter});
        frames(2, 0);
    }

    void pad(std::initializer_list<int> buttons) {
        for (const int button : buttons)
            for (const int state : {GLFW_PRESS, GLFW_RELEASE}) {
                window.pad.buttons[button] = state;
                frames(2, 0);
            }
    }

    FakeWindow window;
    ui::Overlay overlay;
    scene::Scene scene;

private:
    void draw_overlay() {
        if (std::exchange(scale_, window.display_scale()) != window.display_scale() || ui::lacks_letters()) {
            ui::apply_theme(window.display_scale());
            ImGui::GetIO().Fonts->Build();
        }
        gui_.begin_frame();
        const screens::Frontend frontend{window.host(), ui::display(),
                                         app::key_labels({}, [&](int key) { return window.key_name(key); })};
        overlay.draw(
            session.screen(frontend), scene, [](const auto& /*picture*/) { return std::uintptr_t{1}; },
            input_.fingers(), window.frame_s);
        ImGui::Render();
    }

    app::Gui gui_;
    app::Input input_;
    std::optional<ui::DisplayScale> scale_;
};

} // namespace updraft::test
