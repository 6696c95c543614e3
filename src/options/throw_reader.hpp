// Makes throws of a sheet's rows, and loads each body and world only once.
#pragma once

#include "options/throw_sheet.hpp"

#include <updraft/fit.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace updraft {

class ThrowReader {
public:
    // `defaults` fill in what a row leaves out, and the notes name them in that wording. With no world given,
    // each row names its own.
    ThrowReader(ThrowDescription defaults, Wording wording, JobSystem& jobs,
                std::shared_ptr<const World> world = nullptr)
        : defaults_(std::move(defaults)), wording_(wording), jobs_(jobs), world_(std::move(world)) {}

    // Throws FieldError if the defaults alone make no throw, which would otherwise seem to be every row's
    // fault.
    void check_defaults() { throw_of(defaults_); }

    // These two throw InputError if the row is bad. Its message names each field as a column.
    ThrowDescription describe(const SheetRow& row) const;
    Throw read(const SheetRow& row);

    // The notes name the defaults and columns that have had no effect so far, and include the worlds' own.
    std::vector<std::string> notes() const;

private:
    struct LoadedWorld {
        std::optional<std::string> name;
        HeightmapOptions options;
        std::shared_ptr<const World> world;
    };

    Throw throw_of(const ThrowDescription& given);
    std::shared_ptr<const World> world_of(const ThrowDescription& given);

    ThrowDescription defaults_;
    Wording wording_;
    JobSystem& jobs_;
    std::shared_ptr<const World> world_;
    std::map<std::pair<std::optional<std::string>, std::optional<double>>, std::shared_ptr<const Body>>
        bodies_;
    std::vector<LoadedWorld> worlds_;
    std::map<std::string, std::vector<std::size_t>> ignored_; // Each note has the lines that it is about.
};

// A spreadsheet's rows can also be read as one thrower's measurements.
struct Measurements {
    std::vector<MeasuredThrow> throws; // These rows have a landing, and all are of one disc.
    std::vector<std::size_t> lines;    // Each throw stands on this line of the file.
    std::vector<std::string> notes;
};

bool has_landings(const ThrowSheet& sheet);

// Throws InputError with the file and line if a row is bad, since a fit that passed over it would hide that.
Measurements measurements_in(const ThrowSheet& sheet, const std::filesystem::path& file, ThrowReader& reader);

} // namespace updraft
