#include "app/web/page.hpp"

#include <cstdlib>
#include <memory>

// This is defined in bridge.js. The caller frees the answer.
extern "C" char* updraft_call_page(const char* method, const char* argument_json);

namespace updraft::app {

Json call_page(const char* method, const Json& argument) {
    const std::unique_ptr<char, void (*)(void*)> answer(updraft_call_page(method, to_line(argument).c_str()),
                                                        std::free);
    return Json::parse(answer.get());
}

} // namespace updraft::app
