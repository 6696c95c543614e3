#include "options/command_line.hpp"

#include "formats/inputs.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "options/throw_flags.hpp"

#include <updraft/error.hpp>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <new>

namespace updraft {
namespace {

std::string option_name(const Flag& flag) { return flag.is_positional ? flag.name : "--" + flag.name; }

void declare(CLI::App& app, const Command& command) {
    app.allow_extras();
    for (const Flag& flag : command.flags) {
        if (flag.value.empty())
            app.add_flag(option_name(flag))->description(flag.help);
        else
            app.add_option(option_name(flag))
                ->description(flag.help)
                ->type_name(flag.value)
                ->take_last()
                ->required(flag.is_positional);
    }
}

std::string_view without_count(std::string_view span) {
    return span.substr(0, span.find(':', span.find(':') + 1));
}

// In a span, a unit at either end counts for both. Zero is the same in every unit but a temperature's.
bool is_bare(std::string_view value, std::string_view unit) {
    const std::vector<std::string_view> ends = split(without_count(value), ':');
    return std::ranges::all_of(ends, [](std::string_view end) { return parse_number(end).has_value(); }) &&
           std::ranges::any_of(ends,
                               [&](std::string_view end) { return unit == "C" || parse_number(end) != 0; });
}

// Someone who has asked for feet and mph may expect a number with no unit to be in those, but it is metric.
void note_bare_numbers(const Arguments& arguments, const std::vector<Flag>& flags) {
    static const std::map<std::string_view, std::string_view> imperial_units{
        {"m", "ft"}, {"m/s", "mph"}, {"kg", "lb"}, {"C", "F"}};
    if (read_units(arguments) != Units::Imperial) return;
    for (const Flag& flag : flags) {
        const bool is_place = flag.value.starts_with("EAST,NORTH");
        const auto units = imperial_units.find(is_place ? std::string_view("m") : flag.value);
        if (units == imperial_units.end() || !arguments.has(flag.name)) continue;
        const std::string text = arguments.text(flag.name);
        const std::vector<std::string_view> values =
            is_place ? split(text, ',') : std::vector<std::string_view>{text};
        const auto bare = std::ranges::find_if(
            values, [&](std::string_view value) { return is_bare(value, units->first); });
        if (bare == values.end()) continue;
        print_note(
            fmt::format("a bare number in --{0} is in {1}, since --units changes only what is printed; "
                        "for {2}, write {3}{2}",
                        flag.name, units->first, units->second, without_count(*bare)));
    }
}

int run(const CLI::App& app, const Command& command) {
    std::vector<std::string> known;
    Arguments arguments;
    for (const Flag& flag : command.flags) {
        known.push_back(option_name(flag));
        const std::vector<std::string>& values = app.get_option(known.back())->results();
        if (values.empty()) continue;
        arguments.set(flag.name, values.back());
        if (flag.may_repeat)
            arguments.set_all(flag.name, values);
        else if (std::ranges::count(values, values.back()) < std::ssize(values))
            print_note(fmt::format("--{} is given more than once, and only the last counts", flag.name));
    }
    for (const std::string& extra : app.remaining()) {
        if (extra.starts_with('-'))
            throw InputError(unknown_name("flag", extra.substr(0, extra.find('=')), known));
        throw InputError(fmt::format("unexpected '{}'; each value follows its flag (see --help)", extra));
    }
    if (arguments.has("units") && arguments.has("json") && !arguments.has("plot"))
        print_note("--units has no effect, since JSON is always metric");
    note_bare_numbers(arguments, command.flags);
    ThreadPool jobs(
        static_cast<int>(arguments.whole("threads", {1, ThreadPool::thread_range.max, ""}).value_or(0)));
    return command.run(arguments, jobs);
}

int parse_and_run(const Command& program, const std::vector<Command>& subcommands, int argc,
                  const char* const* argv) {
    CLI::App app(program.help, program.name);
    app.set_version_flag("--version", program.name + " " UPDRAFT_VERSION);
    app.require_subcommand(0, 1);
    declare(app, program);
    std::vector<std::string> names;
    for (const Command& command : subcommands) {
        declare(*app.add_subcommand(command.name, command.help), command);
        names.push_back(command.name);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        return app.exit(help_or_version);
    } catch (const CLI::ArgumentMismatch& fault) {
        const std::string_view words = fault.what();
        if (!words.ends_with("missing")) throw InputError(fault.what());
        throw InputError(fmt::format("{} needs a value", words.substr(0, words.find(':'))));
    } catch (const CLI::ParseError& fault) {
        throw InputError(fault.what());
    }
    if (subcommands.empty()) return run(app, program);
    if (!app.remaining().empty()) throw InputError(unknown_name("command", app.remaining().front(), names));
    for (const Command& command : subcommands)
        if (app.got_subcommand(command.name)) return run(*app.get_subcommand(command.name), command);
    throw InputError(fmt::format("give a command: {} (see --help)", joined(names)));
}

} // namespace

int run_program(const Command& program, const std::vector<Command>& subcommands, int argc,
                const char* const* argv) {
    try {
        remember_inputs();
        const int code = parse_and_run(program, subcommands, argc, argv);
        if (std::fflush(stdout) != 0) throw std::runtime_error("standard output cannot be written");
        return code;
    } catch (const std::bad_alloc&) {
        fmt::print(stderr, "{}: there is not enough memory\n", program.name);
        return 1;
    } catch (const std::exception& fault) {
        fmt::print(stderr, "{}: {}\n", program.name, error_text(fault, Wording::Flag));
        return dynamic_cast<const InputError*>(&fault) != nullptr ? 2 : 1;
    }
}

} // namespace updraft
