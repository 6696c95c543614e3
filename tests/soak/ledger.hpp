// All that two games on one home have reported as saved.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace updraft::test {

class Ledger {
public:
    // Takes the lines that `play_until_killed` printed.
    void read(std::string_view log);
    // Throws std::runtime_error if anything has gone from the home, or a file there cannot be read. No game
    // may be running.
    void check(const std::string& home);
    // Such as "12 disc, 3 throw".
    std::string summary() const;

private:
    using Counts = std::map<std::string, std::size_t>;

    // Returns what the home holds, by kind and then by name, and notes the games that have finished.
    std::map<std::string, Counts> read_home(const std::string& home);

    std::map<std::string, Counts> reported_; // By kind, and then by name.
    std::set<std::string> destroyed_;        // On purpose, by a removal or a discard.
    std::set<std::string> finished_games_;   // The history keeps only the latest.
};

} // namespace updraft::test
