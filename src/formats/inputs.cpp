#include "formats/inputs.hpp"

#include "core/output_file.hpp"

#include <mutex>
#include <set>

namespace updraft {
namespace {

std::mutex inputs_mutex;
std::optional<std::set<std::filesystem::path>> known_inputs;

} // namespace

void remember_inputs() {
    const std::scoped_lock lock(inputs_mutex);
    known_inputs.emplace();
}

void note_input(const std::filesystem::path& file) {
    const std::scoped_lock lock(inputs_mutex);
    if (known_inputs) known_inputs->insert(file);
}

std::optional<std::filesystem::path> input_replaced_by(const std::filesystem::path& output) {
    const std::scoped_lock lock(inputs_mutex);
    if (!known_inputs) return std::nullopt;
    for (const std::filesystem::path& input : *known_inputs)
        if (is_same_file(input, output)) return input;
    return std::nullopt;
}

} // namespace updraft
