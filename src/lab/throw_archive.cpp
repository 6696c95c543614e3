#include "lab/throw_archive.hpp"

#include "formats/file_io.hpp"

#include <utility>

namespace updraft::lab {

// The listing takes its turn among the writes, so that it never lacks a throw that this window has saved.
void ThrowArchive::refresh() {
    writing_.post(
        [&store = store_] {
            Times times;
            std::error_code gone;
            for (const std::filesystem::path& file : store.list_throws())
                times[file] = std::filesystem::last_write_time(file, gone);
            return times;
        },
        [this](Times times) { take_listing(std::move(times)); });
}

void ThrowArchive::take_listing(Times times) {
    std::vector<int> deleted;
    for (const KeptThrow& kept : logbook_.throws())
        if (!kept.file.empty() && !times.contains(kept.file) && !being_written_.contains(kept.id))
            deleted.push_back(kept.id);
    for (const int id : deleted) logbook_.remove(id);
    Files changed;
    for (const auto& [file, time] : times)
        if (const auto known = listed_times_.find(file);
            known == listed_times_.end() || known->second != time)
            changed.push_back(file);
    listed_times_ = std::move(times);
    load_next(std::move(changed));
}

// Throws are read in small batches, so that the list fills as it goes, and quitting never waits long.
void ThrowArchive::load_next(Files files) {
    constexpr std::size_t batch_size = 10;
    if (files.empty()) return;
    Files batch;
    for (; !files.empty() && batch.size() < batch_size; files.pop_back()) batch.push_back(files.back());
    reading_.post(
        [&store = store_, batch] {
            std::vector<KeptThrow> throws;
            for (const std::filesystem::path& file : batch)
                if (std::optional<KeptThrow> kept = store.load_throw(file))
                    throws.push_back(std::move(*kept));
            return throws;
        },
        [this, files](std::vector<KeptThrow> throws) {
            for (KeptThrow& kept : throws)
                if (listed_times_.contains(kept.file)) logbook_.add_saved(std::move(kept));
            load_next(files);
        });
}

void ThrowArchive::in_turn(int id, std::function<void(KeptThrow&)> change) {
    if (logbook_.find(id) == nullptr) return;
    if (being_written_.contains(id))
        writing_.post([] { return true; },
                      [this, id, change = std::move(change)](bool) { in_turn(id, change); });
    else
        change(*logbook_.find(id));
}

void ThrowArchive::write(const KeptThrow& kept) {
    being_written_.insert(kept.id);
    writing_.post([&store = store_,
                   copy = kept]() mutable { return store.save(copy) ? std::optional(copy) : std::nullopt; },
                  [this, id = kept.id, name = kept.name](const std::optional<KeptThrow>& stored) {
                      being_written_.erase(id);
                      if (!stored) return;
                      if (KeptThrow* saved = logbook_.find(id)) {
                          saved->file = stored->file;
                          saved->saved_name = stored->name;
                          if (saved->name == name) saved->name = stored->name;
                      }
                      messages_.saved("Saved " + stored->name);
                  });
}

void ThrowArchive::follow_course(const std::string& old_file, const std::string& new_file) {
    for (KeptThrow& kept : logbook_.throws())
        if (kept.world_options.course == old_file) kept.world_options.course = new_file;
}

void ThrowArchive::save(int id) {
    in_turn(id, [this](const KeptThrow& kept) { write(kept); });
}

void ThrowArchive::save_again(int id) {
    in_turn(id, [this](const KeptThrow& kept) {
        if (!kept.file.empty()) write(kept);
    });
}

void ThrowArchive::remove(int id) {
    in_turn(id, [this](const KeptThrow& kept) {
        if (kept.file.empty()) {
            logbook_.remove(int{kept.id});
            return;
        }
        being_written_.insert(kept.id);
        writing_.post([&store = store_, kept] { return store.remove(kept); },
                      [this, id = kept.id, file = kept.file](bool is_removed) {
                          being_written_.erase(id);
                          listed_times_.erase(file);
                          if (is_removed) logbook_.remove(id);
                      });
    });
}

void ThrowArchive::write_export(const std::string& stem, const char* extension,
                                std::function<std::string()> make_text) {
    writing_.post(
        [=, make_text = std::move(make_text)] { return updraft::write_export(stem, extension, make_text()); },
        [this](const std::filesystem::path& file) { messages_.notice("Wrote " + file.string()); });
}

} // namespace updraft::lab
