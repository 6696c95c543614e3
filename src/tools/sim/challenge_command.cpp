#include "formats/names.hpp"
#include "formats/text.hpp"
#include "match/challenges/challenge_file.hpp"
#include "match/challenges/challenge_solver.hpp"
#include "match/challenges/results.hpp"
#include "match/default_throws.hpp"
#include "options/repeat_command.hpp"
#include "tools/sim/commands.hpp"
#include "tools/sim/shared_flags.hpp"

#include <updraft/files.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace updraft::sim {
namespace {

int run_challenge(const Arguments& arguments, JobSystem& jobs) {
    const Units units = read_units(arguments);
    const bool is_left_handed = arguments.choice("hand", hand_names) == 1;
    const match::SharedChallenge challenge = match::load_challenge(arguments.text("challenge"));
    const WorldSource& grounds = challenge->world;
    match::Match played(match::match_for(challenge), load_world(grounds.name_or_file, grounds.options, jobs));
    const match::Turn first = played.turn().value();
    match::solve_attempt(jobs, played, is_left_handed);

    const std::optional<double> result = match::result_of_attempt(played, 0);
    const std::string& medal =
        name_of(result ? challenge->medal_for(*result) : match::Medal::None, match::medal_names);
    const std::string command =
        repeat_command(match::thrown_again(played, first, played.rulings().front().thrown.value()),
                       grounds.name_or_file, grounds.options);
    if (arguments.has("json"))
        fmt::print("{}\n", to_line({{"name", challenge->name},
                                    {"medal", lower_case(medal)},
                                    {"result", result ? Json(*result) : Json()},
                                    {"command", command},
                                    {"link", challenge->link}}));
    else
        fmt::print("{}\n\n{}: {}\n{}\n\n{}\n", challenge->name, medal,
                   result ? match::result_words(*challenge, *result, units) : played.rulings().back().fault,
                   command, challenge->link);
    return 0;
}

} // namespace

Command challenge_command() {
    return {"challenge",
            "Searches for the best attempt at a challenge, and gives its medal, its throw and the "
            "challenge's link.",
            {{"challenge", "NAME|FILE.toml", "A shipped challenge, or your own", true},
             {"hand", "NAME", "right (the default) or left"},
             threads_flag,
             units_flag,
             json_flag},
            run_challenge};
}

} // namespace updraft::sim
