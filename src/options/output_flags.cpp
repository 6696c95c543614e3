#include "options/output_flags.hpp"

#include "formats/file_io.hpp"
#include "formats/inputs.hpp"

#include <fmt/core.h>

#include <vector>

namespace updraft {

void check_outputs(const Arguments& arguments, std::initializer_list<std::string_view> flags) {
    std::vector<std::string_view> earlier;
    for (const std::string_view flag : flags) {
        if (!arguments.has(flag)) continue;
        const std::filesystem::path file = arguments.text(flag);
        blame(flag, [&] {
            if (const auto input = input_replaced_by(file))
                throw file_error(
                    file, fmt::format("would replace the input {}; choose another name", input->string()));
            for (const std::string_view other : earlier)
                if (is_same_file(arguments.text(other), file))
                    throw FieldError({file_error(file, "is also the file of ").what(), field(other),
                                      "; choose another name"});
            OutputFile::check(file);
        });
        earlier.push_back(flag);
    }
}

} // namespace updraft
