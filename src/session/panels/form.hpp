// Writes the rows of a screen. It reads the session, and its controls change the game only by sending
// commands.
#pragma once

#include "game/game.hpp"
#include "lab/lab.hpp"
#include "screens/frontend.hpp"
#include "screens/screen.hpp"
#include "session/commands.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace updraft::session {

class Panel;
struct Services;

using screens::accent_colour;
using screens::Callback;
using screens::Font;
using screens::muted_colour;
using screens::text_colour;

struct NumberRow {
    std::string_view label;
    Range range; // Any number in this range may be typed.
    double slider_min;
    double slider_max;
    std::string_view help;
    bool is_logarithmic = false;
};

// A draft is a copy of a value that several rows edit. If two are used in one frame, the second keeps the
// first's change.
template <class Value>
class Draft {
public:
    Draft(Value value, Callback<const Value&> commit)
        : value_(std::make_shared<Value>(std::move(value))), commit_(std::move(commit)) {}

    const Value* operator->() const { return value_.get(); }
    const Value& operator*() const { return *value_; }
    void edit(const Callback<Value&>& change) const {
        change(*value_);
        commit_(*value_);
    }
    template <class Member>
    Callback<Member> setter(Member Value::*member) const {
        return [*this, member](Member changed) { edit([&](Value& value) { value.*member = changed; }); };
    }

private:
    std::shared_ptr<Value> value_;
    Callback<const Value&> commit_;
};

// A form lives as long as the session, so a row's callback may refer to it.
class Form {
public:
    explicit Form(Services& services) : services_(services) {}

    const Services& services() const { return services_; }
    const game::Game& game() const;
    const lab::Lab& lab() const;
    const game::Settings& settings() const;
    const screens::Frontend& frontend() const;
    const screens::Display& display() const { return frontend().display; }
    Panel& panel() const;
    screens::WindowRequests& window() const;
    std::string length(double length_m, int decimals = 1) const {
        return length_text(length_m, settings().units, decimals);
    }
    std::string speed(double speed_mps) const { return speed_text(speed_mps, settings().units); }
    // Returns the key or the gamepad's button for an action, whichever the player is using.
    std::string key(const screens::Action& action) const {
        return (frontend().pad_buttons ? *frontend().pad_buttons : frontend().keys).of(action);
    }

    // A row's callbacks use the functions below.
    bool is_sliding() const { return is_sliding_; }
    void send(Command command) const;
    void show_error(std::string words) const { send(game::Message{std::move(words), true}); }
    // Runs the work, and shows any bad input that it meets as an error.
    void attempt(const Callback<>& work) const;
    // These three open dialogs, in whose files they are defined. The first asks before it sends a command
    // that destroys work.
    void confirm(std::string title, std::string words, std::string yes, Command command) const;
    void open_analysis(lab::Analyse::Topic topic) const;
    void open_thrower() const;
    template <class Value>
    Callback<Value> setter(Value game::Settings::*setting) const {
        return [this, setting](Value value) { send(ChangeSetting(setting, std::move(value))); };
    }
    Callback<> sends(Command command) const;
    screens::Button button(std::string label, Command command, bool is_lit = false) const;

    // Returns the rows that `fill` adds with the functions below.
    screens::Rows collect(const Callback<>& fill);
    void add(screens::Row row);
    void text(std::string words, screens::Ink ink = muted_colour, Font font = Font::Plain);
    void title(std::string words, screens::Ink ink = text_colour) { text(std::move(words), ink, Font::Bold); }
    // Adds nothing if there are no words.
    void centred(std::string words, screens::Ink ink, Font font = Font::Plain);
    void page_title(std::string words, std::string detail);
    void separator();
    void heading(std::string words);
    void readout(std::string label, std::string value, screens::Ink label_ink = muted_colour);
    void buttons(std::vector<screens::Button> buttons, std::string help = "");
    // Adds a row of buttons, one of which is lit.
    void options(std::string label, const std::vector<std::string>& names, std::size_t lit,
                 const Callback<std::size_t>& choose, std::string help = "");
    // The field takes "0,9", "0.9" or "55 mph", and what it refuses is shown as an error.
    void number(const NumberRow& row, double value, const Callback<double>& change);
    void choice(std::string label, std::string shown, std::vector<std::string> choices,
                Callback<std::size_t> choose);
    // Adds a list of the values of an enumeration, or of false and true, which have these names.
    template <class Value>
    void named_choice(std::string label, const std::vector<std::string>& names, Value value,
                      const std::type_identity_t<Callback<Value>>& choose) {
        choice(std::move(label), names.at(static_cast<std::size_t>(value)), names,
               [choose](std::size_t index) { choose(static_cast<Value>(index)); });
    }
    void field(std::string label, std::string hint, std::string shown, Callback<std::string> enter);
    void check(std::string label, bool is_on, Callback<bool> set, std::string help = "");
    void setting_check(std::string label, bool game::Settings::*setting);
    // Adds a field for a path with a button for the file browser, or else a button for the host's own picker.
    void file(const std::string& label, screens::FileUse use, Callback<std::string> open);
    // `fill` is called as the section is drawn, so it must not refer to the caller's locals.
    void section(std::string title, bool starts_open, const Callback<>& fill, std::string detail = "",
                 std::string owner = "");

private:
    Services& services_;
    screens::Rows rows_;
    bool is_sliding_ = false; // The change that is being made comes from a slider, and was not typed.
};

} // namespace updraft::session
