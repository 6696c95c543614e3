// A spreadsheet's rows as throws from where the player stands.
#pragma once

#include "analysis/thrower_profile.hpp"
#include "game/game.hpp"
#include "options/throw_sheet.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace updraft::lab {

struct NamedThrow {
    std::string name;
    Throw setup;
};

// What the lab keeps of the last import, besides its throws.
struct ImportedSheet {
    std::filesystem::path file;
    ThrowSheet table;
    analysis::ThrowerProfiles profiles; // They are made from all the good rows.
};

struct SheetImport {
    std::vector<NamedThrow> throws; // No more than the logbook holds.
    std::shared_ptr<const ImportedSheet> sheet;
    std::vector<std::string> notes; // The notes on bad rows come first.
    std::size_t bad_rows = 0;
    std::string summary;
};

// What a row does not say is as in `updraft-sim batch`, but for the place, the heading and the body, which
// are those of `here`. Throws InputError if the file as a whole cannot be used.
SheetImport import_sheet(const std::filesystem::path& file, const Throw& here,
                         const std::shared_ptr<const World>& world, bool left_handed, JobSystem& jobs);

} // namespace updraft::lab
