#include "saves/saved_file.hpp"

#include "formats/file_io.hpp"
#include "formats/text.hpp"
#include "formats/to_utf8.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <array>

namespace updraft::saves {
namespace {

constexpr std::size_t most_saved_bytes = 4 * mebibyte;

// The parser's time grows with the square of the number of objects, and of the keys in one.
Json parse_within_limits(const std::string& text) {
    constexpr int most_depth = 8;
    constexpr int most_objects = 20000;
    constexpr int most_keys = 256;
    int objects = 0;
    std::array<int, most_depth + 2> keys_at_depth{};
    return Json::parse(text, [&](int depth, Json::parse_event_t event, Json&) {
        if (depth > most_depth)
            throw InputError(fmt::format("it nests deeper than the limit of {}", most_depth));
        if (event == Json::parse_event_t::object_start) {
            keys_at_depth.at(depth + 1) = 0;
            if (++objects > most_objects)
                throw InputError(fmt::format("it has more than the limit of {} objects", most_objects));
        }
        if (event == Json::parse_event_t::key && ++keys_at_depth.at(depth) > most_keys)
            throw InputError(fmt::format("an object has more than the limit of {} keys", most_keys));
        return true;
    });
}

std::string_view cause_of(const Json::exception& fault) {
    const std::string_view text = fault.what();
    return trimmed(text.substr(text.find(']') + 1, 200));
}

} // namespace

void read_saved(const std::filesystem::path& file, std::string_view kind, const Reader& reader) {
    parse_saved(read_bytes(file, most_saved_bytes), file, kind, reader);
}

void parse_saved(const std::string& bytes, const std::filesystem::path& name, std::string_view kind,
                 const Reader& reader) {
    if (bytes.size() > most_saved_bytes)
        throw file_error(name,
                         fmt::format("is larger than the limit of {} MiB", most_saved_bytes / mebibyte));
    const std::string text = to_utf8(bytes);
    double format = 0;
    std::string found_kind;
    try {
        const Json json = parse_within_limits(text);
        format = number_in(json.at("format"), {1, 1e9, ""}, "format");
        if (format <= newest_format) found_kind = json.at("kind").get<std::string>();
        if (found_kind == kind) {
            reader(json);
            return;
        }
    } catch (const Json::exception& fault) {
        throw file_error(name, fmt::format("is damaged: {}", cause_of(fault)));
    } catch (const InputError& fault) {
        throw file_error(name, fmt::format("is damaged: {}", fault.what()));
    }
    if (format <= newest_format)
        throw file_error(name, fmt::format("is of the kind '{}', and not '{}'", excerpt(found_kind), kind));
    throw file_error(name, fmt::format("is from a newer Updraft (format {})", format));
}

std::string saved_text(std::string_view kind, const Json& contents, const Reader& reader) {
    // Each key gets a line of its own, so that people can read the file.
    std::string text = fmt::format("{{\n\"format\": {},\n\"kind\": \"{}\"", newest_format, kind);
    for (const auto& [key, value] : contents.items())
        text += fmt::format(",\n\"{}\": {}", key, to_line(value));
    text += "\n}\n";

    const auto refusal = [&](std::string_view cause) {
        return InputError(
            fmt::format("The {} file was not written, since it could not be read again: {}", kind, cause));
    };
    if (text.size() > most_saved_bytes)
        throw refusal(fmt::format("it is larger than the limit of {} MiB", most_saved_bytes / mebibyte));
    try {
        reader(parse_within_limits(text));
    } catch (const Json::exception& fault) {
        throw refusal(cause_of(fault));
    } catch (const InputError& fault) {
        throw refusal(fault.what());
    }
    return text;
}

std::string changed_text(const std::string& bytes, const std::filesystem::path& name, std::string_view kind,
                         const std::function<void(Json&)>& change) {
    std::string text;
    parse_saved(bytes, name, kind, [&](Json json) {
        json.erase("format");
        json.erase("kind");
        change(json);
        text = saved_text(kind, json, [](const Json& /*json*/) {});
    });
    return text;
}

double number_in(const Json& value, const Range& range, std::string_view what) {
    if (!value.is_number()) throw InputError(fmt::format("{} must be a number", what));
    range.check(value.get<double>(), what);
    return value.get<double>();
}

std::size_t choice_in(const Json& json, const char* key, const std::vector<std::string>& names) {
    return choose(key, json.at(key).get<std::string>(), names);
}

} // namespace updraft::saves
