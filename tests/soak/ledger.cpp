#include "soak/ledger.hpp"

#include "editor/course_folder.hpp"
#include "formats/course_file.hpp"
#include "formats/text.hpp"
#include "match/round_code.hpp"
#include "saves/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace updraft::test {

void Ledger::read(std::string_view log) {
    std::vector<std::string_view> lines = split(log, '\n');
    // A kill may cut the last line short.
    lines.pop_back();
    for (std::string_view line : lines) {
        const std::string kind(take_word(line));
        const std::string name(take_word(line));
        if (kind == "gone") {
            destroyed_.insert(name);
            continue;
        }
        std::size_t& count = reported_[kind][name];
        count = std::max<std::size_t>(count, std::stoul(std::string(line)));
    }
}

std::map<std::string, Ledger::Counts> Ledger::read_home(const std::string& home) {
    std::map<std::string, Counts> found;
    saves::Store store(home, home);
    const game::Settings settings = store.load_settings();
    for (const BagDisc& disc : settings.bag) found["disc"][disc.name];
    for (const int window : {0, 1})
        found["name"][std::to_string(window)] = std::stoul("0" + settings.names.at(window));

    const match::Records records = store.load_records();
    for (const match::Unfinished& saved : records.unfinished) {
        std::size_t& count = found["game"][std::to_string(saved.def.seed)];
        count = std::max(count, saved.rulings.size());
    }
    for (const match::PastRound& round : records.history)
        finished_games_.insert(std::to_string(match::read_round_code(round.code).def.seed));

    for (const std::filesystem::path& file : store.list_throws())
        if (const std::optional<lab::KeptThrow> kept = store.load_throw(file)) found["throw"][kept->name];

    for (const editor::ListedCourse& course : editor::CourseFolder(store.course_folder()).list()) {
        if (!std::filesystem::path(course.source).is_absolute()) continue;
        for (const Hole& hole : read_course(course.source).course.holes)
            for (const std::string_view mark : split(hole.tip, ' ')) {
                found["draft"][std::string(mark)];
                if (!course.is_draft) found["saved"][std::string(mark)];
            }
    }
    for (const std::string& fault : store.take_faults()) throw std::runtime_error(fault);
    return found;
}

void Ledger::check(const std::string& home) {
    std::map<std::string, Counts> found = read_home(home);
    for (const auto& [kind, counts] : reported_)
        for (const auto& [name, count] : counts) {
            // A discard may take a draft, but never a saved course.
            const bool may_be_gone =
                finished_games_.contains(name) || (kind != "saved" && destroyed_.contains(name));
            if (!may_be_gone && (!found[kind].contains(name) || found[kind][name] < count))
                throw std::runtime_error(
                    fmt::format("\"{} {} {}\" was reported, and has gone", kind, name, count));
        }
}

std::string Ledger::summary() const {
    std::vector<std::string> parts;
    parts.reserve(reported_.size());
    for (const auto& [kind, counts] : reported_) parts.push_back(fmt::format("{} {}", counts.size(), kind));
    return joined(parts);
}

} // namespace updraft::test
