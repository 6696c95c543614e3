// Works out one question about the bag at a time, in the background.
#pragma once

#include "analysis/report.hpp"
#include "core/background_task.hpp"
#include "game/game.hpp"
#include "game/settings.hpp"
#include "lab/commands.hpp"
#include "lab/sheet_import.hpp"

#include <memory>
#include <optional>

namespace updraft::lab {

struct Analysis {
    Analyse::Topic topic;
    std::optional<analysis::Report> report;
    std::string fault;                  // This says why there is no report.
    std::vector<Throw> throws;          // Choose gives one throw for each row.
    std::shared_ptr<const Body> fitted; // Fit gives this disc.
    std::string book_html;
    std::string book_stem; // The name of the book's file starts with this.
};

class Analyser {
public:
    // The player waits behind a dialog, so the work does not give way to a software renderer.
    explicit Analyser(JobSystem& jobs) : task_(jobs, JobSystem::Priority::Normal) {}

    // The sheet may be null.
    void ask(const Analyse& question, const game::Game& game, const game::Settings& settings,
             const Thrower& thrower, const std::shared_ptr<const ImportedSheet>& sheet);
    void stop() { task_.cancel(); }
    // Call this every frame, so that the answer is taken when it comes. Returns true if it just has.
    bool update();

    // Returns the last answer, which stays while the next is worked out.
    const std::optional<Analysis>& answer() const { return answer_; }
    // Returns nothing unless a question is being worked out.
    std::optional<double> progress() const { return task_.progress(); }

private:
    BackgroundTask<Analysis> task_;
    std::optional<Analysis> answer_;
};

} // namespace updraft::lab
