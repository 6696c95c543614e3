#include "options/throw_reader.hpp"

#include "options/ignored_fields.hpp"
#include "options/throw_fields.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace updraft {

ThrowDescription ThrowReader::describe(const SheetRow& row) const {
    if (!row.fault.empty()) throw InputError(row.fault);
    return filled_in(row.given, defaults_);
}

Throw ThrowReader::read(const SheetRow& row) {
    const ThrowDescription given = describe(row);
    Throw setup;
    try {
        setup = throw_of(given);
    } catch (const FieldError& fault) {
        throw InputError(error_text(fault, Wording::Column));
    }
    for (const IgnoredField& ignored : ignored_fields(given, setup)) {
        const std::string words =
            field_text(row.given, ignored.name)
                ? fmt::format("the column '{}' has no effect {}", ignored.name, ignored.reason)
                : ignored.note(wording_);
        ++ignored_.try_emplace(words, Rows{row.line}).first->second.count;
    }
    return setup;
}

Throw ThrowReader::throw_of(const ThrowDescription& given) {
    std::shared_ptr<const Body>& body = bodies_[{given.body, given.mass_kg}];
    if (!body) body = make_body(given);
    return make_throw(given, body, world_ ? world_ : world_of(given));
}

std::shared_ptr<const World> ThrowReader::world_of(const ThrowDescription& given) {
    for (const LoadedWorld& loaded : worlds_)
        if (loaded.name == given.world && loaded.options == given.world_options) return loaded.world;
    worlds_.push_back({given.world, given.world_options, make_world(given, "flat", wording_, jobs_)});
    return worlds_.back().world;
}

std::vector<std::string> ThrowReader::notes() const {
    std::vector<std::string> notes;
    notes.reserve(ignored_.size());
    for (const auto& [words, rows] : ignored_)
        notes.push_back(fmt::format("{}: line {}{}", words, rows.first_line,
                                    rows.count > 1 ? fmt::format(" and {} more", rows.count - 1) : ""));
    for (const LoadedWorld& loaded : worlds_)
        for (const std::string& note : loaded.world->def().notes)
            if (std::ranges::count(notes, note) == 0) notes.push_back(note);
    return notes;
}

} // namespace updraft
