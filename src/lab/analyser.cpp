#include "lab/analyser.hpp"

#include "analysis/bag_chart.hpp"
#include "analysis/disc_choice.hpp"
#include "analysis/disc_fitting.hpp"
#include "analysis/gains.hpp"
#include "book/advice.hpp"
#include "book/book_html.hpp"

#include <updraft/error.hpp>

namespace updraft::lab {
namespace {

using Topic = Analyse::Topic;

// A copy of all that an answer needs, since the game goes on meanwhile.
struct AnalysisJob {
    Analyse question;
    BagDiscs bag;
    analysis::ChoiceQuestion choice;
    std::shared_ptr<const World> world;
    std::shared_ptr<const ImportedSheet> sheet;
    Units units;
    bool left_handed;

    // The throw is on level ground in still air, so that nothing but the discs and the release differs.
    Throw on_a_field(const std::shared_ptr<const Body>& body) const {
        return {.body = body, .release = question.release};
    }

    void fit(JobSystem& jobs, const ProgressMonitor& monitor, Analysis& answer) const {
        if (!sheet)
            throw InputError("import ten or more measured throws first, with the columns landed_east_m and "
                             "landed_north_m, or landed_distance_m");
        ThrowReader reader({.body = question.body->def().source,
                            .mass_kg = question.body->mass().mass_kg,
                            .hand = left_handed ? ThrowingHand::Left : ThrowingHand::Right},
                           Wording::Plain, jobs);
        const Measurements measured = measurements_in(sheet->table, sheet->file.filename(), reader);
        const analysis::FittedDisc fitted =
            analysis::fit_measurements(jobs, measured, question.body->def().name + " (fitted)", monitor);
        if (monitor.should_stop()) return;
        answer.report = report_of(measured, fitted, units);
        if (analysis::is_poor(measured, fitted.fit)) return;
        BagDisc disc = BagDisc::of(*fitted.body);
        disc.colour = question.body->def().look.colour;
        answer.fitted = disc.made_from(*fitted.body).body;
    }

    void write_book(JobSystem& jobs, const ProgressMonitor& monitor, Analysis& answer) const {
        const Air& air = choice.base.air;
        const book::Book book = book::make_book(
            jobs,
            {world, choice.thrower, bag, match::MeanWind{air.wind_mps, air.wind_from_deg}, question.hole},
            monitor);
        if (monitor.should_stop()) return;
        answer.report = summary_of(book, units);
        const std::string& id = world->def().course.id;
        answer.book_stem = id.empty() ? "caddie-book" : "caddie-book-" + id;
        answer.book_html = book_html(book, units);
    }

    void work_out(JobSystem& jobs, const ProgressMonitor& monitor, Analysis& answer) const {
        switch (question.topic) {
        case Topic::Chart: {
            const analysis::BagChart chart = analysis::chart_bag(
                jobs, bag, [this](const auto& disc) { return on_a_field(disc); },
                analysis::BagChart::Angles::Best, monitor);
            if (!monitor.should_stop()) answer.report = report_of(chart, units);
            break;
        }
        case Topic::Choose: {
            const std::vector<analysis::RankedDisc> ranked = rank_discs(jobs, bag, choice, monitor);
            if (monitor.should_stop()) return;
            answer.report = report_of(choice, ranked, units);
            for (const analysis::RankedDisc& disc : ranked) answer.throws.push_back(disc.meant);
            break;
        }
        case Topic::Gains: {
            const Throw given = on_a_field(question.body);
            answer.report =
                report_of(find_gains(jobs, given, analysis::speed_loss_of(given), monitor), units);
            break;
        }
        case Topic::Fit:
            fit(jobs, monitor, answer);
            break;
        case Topic::Book:
            write_book(jobs, monitor, answer);
            break;
        }
    }

    Analysis operator()(JobSystem& jobs, const ProgressMonitor& monitor) const {
        Analysis answer{question.topic};
        try {
            if (bag.empty()) throw InputError("the bag has no disc whose file is still there");
            work_out(jobs, monitor, answer);
        } catch (const InputError& fault) {
            answer.fault = fault.what();
        }
        return answer;
    }
};

analysis::ChoiceQuestion choice_for(const Analyse& question, const game::Game& game, const Thrower& thrower) {
    analysis::ChoiceQuestion choice{.base = game.next_throw(), .thrower = thrower};
    choice.target_m = ThrowingLine{game.player().place_m, game.player().heading_deg}.at_m(question.ahead_m);
    if (const std::vector<Hole>& holes = game.world().def().course.holes;
        question.hole && *question.hole < holes.size()) {
        choice.hole = holes[*question.hole];
        choice.base.from_m = choice.hole->tee_m();
        choice.target_m = choice.hole->basket_m();
    }
    return choice;
}

} // namespace

void Analyser::ask(const Analyse& question, const game::Game& game, const game::Settings& settings,
                   const Thrower& thrower, const std::shared_ptr<const ImportedSheet>& sheet) {
    AnalysisJob job{question,
                    settings.bag_in_use(),
                    choice_for(question, game, thrower),
                    game.sandbox().world(),
                    sheet,
                    settings.units,
                    settings.left_handed};
    std::erase_if(job.bag, [](const BagDisc& disc) { return !disc.body; });
    task_.cancel();
    task_.queue_monitored(std::move(job));
}

bool Analyser::update() {
    std::optional<Analysis> fresh = task_.poll();
    if (!fresh) return false;
    answer_ = std::move(fresh);
    return true;
}

} // namespace updraft::lab
