#include "analysis/thrower_profile.hpp"
#include "caddie/stated_throw.hpp"
#include "caddie/thrower_file.hpp"
#include "formats/text.hpp"
#include "tools/sim/commands.hpp"
#include "tools/sim/shared_flags.hpp"
#include "tools/sim/thrower_flags.hpp"

#include <fmt/core.h>

#include <set>

namespace updraft::sim {
namespace {

int run_thrower(const Arguments& arguments, JobSystem& jobs) {
    const Units units = read_units(arguments);
    const ThrowDescription given = read_description(arguments);
    std::optional<Thrower> thrower = read_named_thrower(arguments);
    if (thrower && given.hand) thrower->is_left_handed = given.hand == ThrowingHand::Left;
    if (arguments.has("scatter")) {
        const analysis::ThrowerProfiles profiles = analysis::profiles_of(read_scatter(arguments, jobs));
        thrower = analysis::as_measured(thrower, profiles);
    }
    std::set<bool> are_forehands;
    for (const std::string& words : arguments.texts("says"))
        blame("says", [&] {
            const caddie::StatedThrow stated =
                caddie::read_stated_throw(words, given.bag ? *given.bag : shipped_bag(),
                                          given.body ? make_body(given) : nullptr, units);
            if (!are_forehands.insert(stated.is_forehand).second)
                throw InputError("give only one throw for each style, since each sets its speed");
            print_note("that is read as: " + stated.words(units));
            thrower = thrower_who_makes(stated, thrower,
                                        thrower ? thrower->is_left_handed : given.hand == ThrowingHand::Left);
        });
    if (!thrower) throw InputError("give --rating, --says or --scatter, or a --thrower to start from");
    if (arguments.has("name")) thrower->name = one_short_line(arguments.text("name"));
    arguments.check_outputs({"out"});
    if (!arguments.has("out")) {
        fmt::print("{}", caddie::thrower_toml(*thrower));
        return 0;
    }
    blame("out", [&] { write_bytes(arguments.text("out"), caddie::thrower_toml(*thrower)); });
    fmt::print("The file describes {}.\n", analysis::thrower_text(*thrower, units));
    return 0;
}

} // namespace

Command thrower_command() {
    const std::vector<Flag> own{{"says", "WORDS",
                                 "Such as \"my driver goes 100 m and ends 10 m left\"; may be repeated",
                                 false, true},
                                {"body", "NAME", "The disc that --says calls \"this\""},
                                bag_flag,
                                scatter_flag,
                                hand_flag,
                                {"name", "TEXT", "The thrower's name"},
                                {"out", "FILE.toml", "Writes the thrower, which is otherwise printed"},
                                units_flag};
    return {"thrower", "Makes a thrower's file from a rating, from measured throws or from plain words.",
            thrower_flags() + own, run_thrower};
}

} // namespace updraft::sim
