#include "options/throw_reader.hpp"

#include "options/ignored_flags.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace updraft {
namespace {

template <class Loaded, class Load>
Loaded load_once(std::map<std::string, Loaded>& known, const Arguments& arguments,
                 const std::vector<Flag>& flags, const Load& load) {
    std::string key;
    for (const Flag& flag : flags) key += arguments.text(flag.name) + '\n';
    if (const auto found = known.find(key); found != known.end()) return found->second;
    return known.emplace(key, load()).first->second;
}

} // namespace

Throw ThrowReader::read(const SheetRow& row) {
    static const std::vector<Flag> of_body = body_flags();
    static const std::vector<Flag> of_world = world_flags();
    const Arguments arguments = row.over(flags_);
    const auto body = load_once(bodies_, arguments, of_body, [&] { return read_body(arguments); });
    Throw setup = read_throw(arguments, body, world_ ? world_ : load_once(worlds_, arguments, of_world, [&] {
                                 return read_world(arguments, "flat", jobs_);
                             }));
    // Line 0 is no row, but a check of the flags alone.
    if (row.line > 0) note_ignored(row, arguments, setup);
    return setup;
}

void ThrowReader::note_ignored(const SheetRow& row, const Arguments& arguments, const Throw& setup) {
    for (const IgnoredFlag& ignored : ignored_throw_flags(arguments, setup)) {
        const bool is_column =
            std::ranges::any_of(row.flags, [&](const auto& cell) { return cell.first == ignored.flag; });
        const std::string what =
            is_column ? fmt::format("the column '{}'", ignored.flag) : "--" + ignored.flag;
        ++ignored_.try_emplace(fmt::format("{} has no effect {}", what, ignored.reason), Rows{row.line})
              .first->second.count;
    }
}

std::vector<std::string> ThrowReader::notes() const {
    std::vector<std::string> notes;
    notes.reserve(ignored_.size());
    for (const auto& [words, rows] : ignored_)
        notes.push_back(fmt::format("{}: line {}{}", words, rows.first_line,
                                    rows.count > 1 ? fmt::format(" and {} more", rows.count - 1) : ""));
    for (const auto& [key, world] : worlds_)
        for (const std::string& note : world->def().notes)
            if (std::ranges::count(notes, note) == 0) notes.push_back(note);
    return notes;
}

} // namespace updraft
