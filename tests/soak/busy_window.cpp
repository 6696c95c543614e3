#include "soak/busy_window.hpp"

#include "core/new_id.hpp"
#include "core/random.hpp"
#include "formats/catalogue.hpp"
#include "formats/text.hpp"
#include "session/session.hpp"
#include "support/test_game.hpp"

#include <updraft/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>

namespace updraft::test {
namespace {

using editor::Action;

void print_line(const char* kind, const std::string& name, std::size_t count = 0) {
    fmt::print("{} {} {}\n", kind, name, count);
    std::fflush(stdout);
}

// The other window saved or discarded a draft just as this one was opening it.
struct DraftHasGone {};

class BusyWindow {
public:
    BusyWindow(const std::string& home, int window, Random& random, JobSystem& jobs)
        : window_(window), random_(random), session_({.body = {"putter", load_body("putter")},
                                                      .world = load_world("flat"),
                                                      .store = {home, home},
                                                      .controls = game::Controls::Assisted,
                                                      .map_texels = coarse_map_texels},
                                                     jobs) {
        session_.wait_for_files();
    }
    BusyWindow(const BusyWindow&) = delete;
    BusyWindow& operator=(const BusyWindow&) = delete;
    ~BusyWindow() { session_.finish(); }

    void act() {
        const int choice = random_.below(10);
        if (choice < 3)
            change_settings();
        else if (choice < 7 || !open_own_course())
            edit_course();
        else if (choice < 9)
            play_match();
        else
            save_throw();
    }

private:
    // Returns whether the player was told these words. Nothing else that is done here deserves an error.
    bool run(session::Command command, std::string_view words = "") {
        session_.send(std::move(command));
        do {
            session_.update(0.05);
            session_.wait_for_files();
        } while (session_.services().is_rebuilding());
        session_.take_events();
        bool is_told = false;
        for (const game::Message& message : session_.take_messages()) {
            if (message.is_error &&
                (message.text.find("cannot be opened: No such file") != std::string::npos ||
                 message.text.find("discarded in another window") != std::string::npos))
                throw DraftHasGone();
            if (message.is_error) throw std::runtime_error(message.text);
            is_told = is_told || message.text.find(words) != std::string::npos;
        }
        return is_told;
    }

    void change_settings() {
        const std::string prefix = fmt::format("w{}-", window_);
        BagDiscs bag = session_.settings().bag_in_use();
        const auto own =
            std::ranges::find_if(bag, [&](const BagDisc& disc) { return disc.name.starts_with(prefix); });
        if (own != bag.end() && bag.size() > 20) {
            print_line("gone", own->name);
            bag.erase(own);
        }
        BagDisc added = shipped_bag().front();
        added.id.clear();
        added.name = prefix + new_id();
        bag.push_back(added);
        auto names = session_.settings().names;
        const std::size_t count = names.at(window_).empty() ? 1 : std::stoul(names.at(window_)) + 1;
        names.at(window_) = std::to_string(count);
        session_.send(session::ChangeSetting(&game::Settings::bag, bag));
        run(session::ChangeSetting(&game::Settings::names, names));
        session_.save_pending_settings();
        run(game::Message{"", false});
        print_line("disc", added.name);
        print_line("name", std::to_string(window_), count);
    }

    // Both windows choose among the same few, so that they often meet.
    bool open_own_course() {
        const std::vector<editor::ListedCourse>& courses = session_.editor().courses();
        const int own_count = static_cast<int>(courses.size() - course_names().size());
        if (own_count == 0) return false;
        const int index = random_.below(std::min(own_count, 2));
        run(session::OpenCourse{random_.below(2) == 0 ? courses[course_names().size() + index].source
                                                      : courses[courses.size() - 1 - index].source});
        return !session_.game().world().def().course.holes.empty();
    }

    // Each edit adds a word of its own to the first hole's tip.
    void edit_course() {
        const bool is_new = random_.below(8) == 0 || !open_own_course();
        run(editor::Open{is_new});
        if (session_.editor().course().course.holes.empty()) run(editor::AddHole{{0, 0}, {0, 20}});
        Hole hole = session_.editor().course().course.holes[0];
        const std::string mark = new_id();
        hole.tip += " " + mark;
        run(editor::SetHole{0, hole});
        if (random_.below(5) == 0) run(editor::Rename{new_id()});

        const int choice = random_.below(6);
        if (choice == 0) {
            std::string_view marks = hole.tip;
            for (std::string_view word; !(word = take_word(marks)).empty();)
                print_line("gone", std::string(word));
            run(Action::Discard);
            return;
        }
        if (choice < 4 && run(Action::Save, "Saved")) print_line("saved", mark);
        if (run(Action::Close, "kept as a draft")) print_line("draft", mark);
    }

    void play_match() {
        const match::MatchManager& matches = session_.matches();
        const match::Venue here = match::venue_of(session_.game().world());
        const std::vector<match::Unfinished>& games = matches.records().unfinished;
        const auto begun =
            std::ranges::find_if(games, [&](const auto& saved) { return saved.venue.is(here); });
        // The command runs before the records are read again, so the game is still among them.
        session_.send(begun != games.end() ? match::Command(match::ResumeMatch{begun->id})
                                           : match::StartMatch{&match::putting()});
        session_.wait_for_files();
        for (int presses = 4 * random_.below(8) + 2; presses > 0 && session_.turns(); --presses) {
            run(game::Press::Next);
            const match::TurnController* turns = session_.turns();
            if (turns != nullptr && turns->played() && matches.are_records_kept())
                print_line("game", std::to_string(turns->match().def().seed),
                           turns->match().rulings().size() + (turns->ruling() ? 0 : 1));
        }
        run(match::LeaveMatch());
    }

    void save_throw() {
        const std::string name = new_id();
        session_.send(game::SetParameter{&parameter("speed"), 2});
        for (const game::Press press :
             {game::Press::Next, game::Press::Next, game::Press::Next, game::Press::GoToLanding})
            run(press);
        run(lab::OnThrow{lab::OnThrow::Verb::Rename, lab::OnThrow::selected, name});
        if (run(session::Shortcut::Keep, "Saved")) print_line("throw", name);
    }

    int window_;
    Random& random_;
    session::Session session_;
};

} // namespace

void play_until_killed(const std::string& home, int window, std::uint32_t seed, JobSystem& jobs) {
    Random random(seed);
    for (;;) {
        BusyWindow game(home, window, random, jobs);
        try {
            while (random.below(10) != 0) game.act();
        } catch (const DraftHasGone&) {
            continue;
        }
    }
}

} // namespace updraft::test
