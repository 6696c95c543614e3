#include "options/arguments.hpp"

#include "formats/file_io.hpp"
#include "formats/inputs.hpp"

#include <fmt/core.h>

namespace updraft {

std::string Arguments::text(std::string_view name, std::string_view fallback) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::string(fallback) : found->second;
}

std::optional<double> Arguments::quantity(std::string_view name, const Range& range) const {
    if (!has(name)) return std::nullopt;
    return parse_field(name, text(name), range);
}

std::optional<std::int64_t> Arguments::whole(std::string_view name, const Range& range) const {
    if (!has(name)) return std::nullopt;
    return static_cast<std::int64_t>(checked_whole(name, parse_field(name, text(name), range)));
}

std::optional<glm::dvec2> Arguments::pair(std::string_view name, char separator, const Range& range) const {
    if (!has(name)) return std::nullopt;
    return parse_pair(name, text(name), separator, range);
}

void Arguments::note_ignored(std::initializer_list<std::string_view> names, std::string_view reason) const {
    for (const std::string_view name : names)
        if (has(name)) print_note(fmt::format("--{} has no effect {}", name, reason));
}

void Arguments::check_outputs(std::initializer_list<std::string_view> flags) const {
    std::vector<std::string_view> earlier;
    for (const std::string_view flag : flags) {
        if (!has(flag)) continue;
        const std::filesystem::path file = text(flag);
        blame(flag, [&] {
            if (const auto input = input_replaced_by(file))
                throw file_error(
                    file, fmt::format("would replace the input {}; choose another name", input->string()));
            for (const std::string_view other : earlier)
                if (is_same_file(text(other), file))
                    throw FieldError({file_error(file, "is also the file of ").what(), field(other),
                                      "; choose another name"});
            OutputFile::check(file);
        });
        earlier.push_back(flag);
    }
}

void print_note(std::string_view note) { fmt::print(stderr, "note: {}\n", note); }

} // namespace updraft
