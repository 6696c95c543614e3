#include "editor/course_folder.hpp"

#include "core/platform.hpp"
#include "formats/catalogue.hpp"
#include "formats/course_file.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace updraft::editor {
namespace {

constexpr std::size_t most_listed = 200;

std::string name_in(const std::filesystem::path& file) {
    try {
        return one_short_line(TomlTable::open(file, {"course"}).name());
    } catch (const InputError&) {
        return file.filename().string();
    }
}

std::vector<std::filesystem::path> course_files(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code none_yet;
    for (const auto& entry : std::filesystem::directory_iterator(folder, none_yet))
        if (entry.path().extension() == ".toml" && files.size() < most_listed) files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

} // namespace

CourseFolder::CourseFolder(const std::filesystem::path& folder)
    : folder_(folder.empty() ? folder : std::filesystem::absolute(folder).lexically_normal()) {}

std::vector<ListedCourse> CourseFolder::list() const {
    std::vector<ListedCourse> courses;
    for (const std::string& name : course_names())
        courses.push_back({name_in(find_file(AssetKind::Courses, name)), name});
    if (folder_.empty()) return courses;
    for (const std::filesystem::path& folder : {folder_, folder_ / "drafts"})
        for (const std::filesystem::path& file : course_files(folder))
            courses.push_back({name_in(file), file.string(), is_draft(file)});
    return courses;
}

bool CourseFolder::is_draft(const std::filesystem::path& file) const {
    return !folder_.empty() && file.parent_path() == folder_ / "drafts";
}

std::filesystem::path CourseFolder::new_draft_file() const {
    return folder_.empty() ? folder_
                           : folder_ / "drafts" / fmt::format("draft-{:08x}.toml", std::random_device()());
}

void CourseFolder::write(const std::filesystem::path& file, const CourseDescription& course) {
    const FolderLock lock(file.parent_path());
    write_bytes(file, course_toml(course));
}

void CourseFolder::remove(const std::filesystem::path& file) {
    if (std::filesystem::remove(file)) platform::note_file_change(file);
}

std::filesystem::path CourseFolder::save(const CourseDescription& course,
                                         const std::filesystem::path& earlier) const {
    if (folder_.empty()) throw std::runtime_error("There is no folder to keep courses in");
    const FolderLock lock(folder_);
    const std::string text = course_toml(course);
    std::filesystem::path file = earlier;
    if (earlier.parent_path() != folder_ || name_in(earlier) != course.course.name) {
        const std::string stem = file_stem_for(course.course.name);
        file = folder_ / (stem + ".toml");
        for (int copy = 2; std::filesystem::exists(file) && read_bytes(file, 64 * mebibyte) != text; ++copy)
            file = folder_ / fmt::format("{}-{}.toml", stem, copy);
    }
    write_bytes(file, text);
    return file;
}

std::string file_stem_for(const std::string& name) {
    std::string stem;
    for (const char letter : lower_case(excerpt(name))) {
        const bool is_kept =
            (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || (letter & 0x80) != 0;
        if (is_kept || (!stem.empty() && stem.back() != '-')) stem += is_kept ? letter : '-';
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem.empty() ? "course" : stem;
}

} // namespace updraft::editor
