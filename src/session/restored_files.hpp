// Works out where the files of a backup go in this home, and writes them. No file that is there is replaced.
#pragma once

#include "editor/course_folder.hpp"
#include "saves/backup_file.hpp"
#include "saves/named_files.hpp"
#include "saves/store.hpp"

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace updraft::session {

class RestoredFiles {
public:
    // Plans the courses, the bodies and the throws. Throws InputError if the throws would pass their limit.
    RestoredFiles(const std::vector<saves::BackupPart>& parts, const saves::Store& store, JobSystem& jobs);

    // Returns what stands here for a path of the backup's home, and plans the files that this needs. Any
    // other text comes back as it is.
    std::string path_here(const std::string& text, const std::filesystem::path& folder = {});
    // A course gets another id if a different course has its id here.
    std::string id_here(const std::string& course_id) const;

    void write();

    int new_courses() const { return new_courses_; }
    int new_throws() const { return new_throws_; }

private:
    using Part = saves::BackupPart;
    using Keys = std::vector<std::pair<std::string, std::string>>;

    struct KnownCourse {
        editor::ListedCourse listed;
        std::string design;
    };

    // A file's text is made once every course has its place, since it may name any of them.
    struct Planned {
        const Part* part;
        std::filesystem::path file;
        Keys keys; // These keys of a TOML file get new texts.
    };

    void plan_course(const Part& part);
    void plan_draft(const Part& part);
    void plan_in(const std::filesystem::path& folder, const Part& part);
    void plan_throws(const std::vector<Part>& parts);
    void plan_needed(const Part& part);
    void plan(const Part& part, const std::filesystem::path& file, Keys keys = {});

    const Part* named_part(const std::string& text, const std::filesystem::path& folder) const;
    std::string design_of(const Part& part) const;
    std::vector<const Part*> sidecars_of(const Part& part) const;
    void sum_up(const Part& part, std::set<const Part*>& seen, std::string& sums) const;
    std::filesystem::path free_file(const std::filesystem::path& wanted) const;
    bool is_taken(const std::filesystem::path& file) const;
    std::string toml_here(const Planned& planned);
    std::string throw_here(const Part& part);

    const saves::Store& store_;
    editor::CourseFolder courses_;
    JobSystem& jobs_;
    std::map<std::filesystem::path, const Part*> parts_;
    std::vector<KnownCourse> known_;          // These were here before.
    std::vector<editor::ListedCourse> named_; // A new course must not take the name of one of these.
    std::map<const Part*, std::filesystem::path> places_;
    std::map<std::string, std::string> ids_;
    std::map<std::string, std::string> names_;     // The key is a course's id in the backup.
    std::map<std::string, std::string> checksums_; // The key is the checksum that a saved course's file had.
    std::vector<Planned> planned_;
    std::set<std::filesystem::path> taken_;
    int new_courses_ = 0;
    int new_throws_ = 0;
};

} // namespace updraft::session
