// Whole files in and out, with errors that name the file.
#pragma once

#include <updraft/error.hpp>

#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace updraft {

constexpr std::size_t mebibyte = std::size_t{1024} * 1024;

// "FILE:LINE: cause", or "FILE: cause" for line 0.
InputError file_error(const std::filesystem::path& file, std::string_view cause, std::size_t line = 0);

// Throws InputError if the file cannot be read or is larger than the limit.
std::string read_bytes(const std::filesystem::path& file, std::size_t limit_bytes);

// As UTF-8 with \n line ends, from UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
std::string read_text(const std::filesystem::path& file, std::size_t limit_bytes);

// Throws InputError if the file cannot be created, and std::runtime_error if writing it fails.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path file);

    // Flushed at once. If it fails, the file is cut back to what it held, so no piece is left half written.
    void write(std::string_view bytes);

private:
    std::filesystem::path file_;
    std::ofstream stream_;
    std::uintmax_t size_bytes_ = 0;
};

void write_bytes(const std::filesystem::path& file, std::string_view bytes);

// Named by the local time, so that such files sort by age.
std::filesystem::path unused_file(const std::filesystem::path& folder, std::string_view stem,
                                  std::string_view extension);

// The same, in the folder "Updraft" among the user's documents, which is made if need be.
std::filesystem::path new_export(std::string_view stem, std::string_view extension);

} // namespace updraft
