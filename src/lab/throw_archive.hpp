// Keeps the logbook and its files in step, with no frame waiting for the disk.
#pragma once

#include "game/messages.hpp"
#include "lab/logbook.hpp"

#include <functional>
#include <map>
#include <set>

namespace updraft::lab {

class ThrowArchive {
public:
    ThrowArchive(Logbook& logbook, ThrowStore& store, game::Messages& messages, JobSystem& jobs)
        : logbook_(logbook), store_(store), messages_(messages), reading_(jobs), writing_(jobs) {}

    // Lists the saved throws a few at a time, the latest first. A later call follows what other windows have
    // saved, renamed and deleted.
    void refresh();
    void save(int id);
    // Saves the throw only if it has a file by the time that its earlier changes are made.
    void save_again(int id);
    void remove(int id);
    // The throws that were made on a draft belong to the file that has taken its place.
    void follow_course(const std::string& old_file, const std::string& new_file);
    // Makes a text in the background, and writes it where the player would look for it.
    void write_export(const std::string& stem, const char* extension, std::function<std::string()> make_text);

    // The session delivers their results.
    JobQueue& reading() { return reading_; }
    JobQueue& writing() { return writing_; }

private:
    using Files = std::vector<std::filesystem::path>;
    using Times = std::map<std::filesystem::path, std::filesystem::file_time_type>;

    void take_listing(Times times);
    void load_next(Files files);
    // Changes to one throw must see what the one before did, such as the name of its new file.
    void in_turn(int id, std::function<void(KeptThrow&)> change);
    void write(const KeptThrow& kept);

    Logbook& logbook_;
    ThrowStore& store_;
    game::Messages& messages_;
    std::set<int> being_written_;
    Times listed_times_; // The files had been written at these times when they were last listed.
    JobQueue reading_;
    JobQueue writing_;
};

} // namespace updraft::lab
