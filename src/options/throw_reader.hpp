// Reads the rows of a sheet as throws, and loads each body and world only once.
#pragma once

#include "options/throw_flags.hpp"
#include "options/throw_sheet.hpp"

#include <map>
#include <memory>
#include <string>

namespace updraft {

class ThrowReader {
public:
    // `flags` fill in what a row leaves out. With no world given, each row's flags name its own.
    ThrowReader(Arguments flags, JobSystem& jobs, std::shared_ptr<const World> world = nullptr)
        : flags_(std::move(flags)), jobs_(jobs), world_(std::move(world)) {}

    // Throws InputError.
    Throw read(const SheetRow& row);
    // Of the flags and columns that had no effect in the rows so far, and from the worlds' readers.
    std::vector<std::string> notes() const;

private:
    struct Rows {
        std::size_t first_line;
        std::size_t count = 0;
    };

    void note_ignored(const SheetRow& row, const Arguments& arguments, const Throw& setup);

    Arguments flags_;
    JobSystem& jobs_;
    std::shared_ptr<const World> world_;
    std::map<std::string, std::shared_ptr<const Body>> bodies_;
    std::map<std::string, std::shared_ptr<const World>> worlds_;
    std::map<std::string, Rows> ignored_; // By the words that say what, and why.
};

} // namespace updraft
