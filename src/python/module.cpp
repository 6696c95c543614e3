// The compiled half of the Python package. The half in `updraft` turns keywords into flags, and broadcasts.
#include "python/bridge.hpp"

#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <utility>

namespace updraft::python {

void run_interruptibly(const std::function<void(const ProgressMonitor&)>& work) {
    std::atomic<bool> stop = false;
    std::future<void> done = std::async(std::launch::async, [&] { work({.stop = &stop}); });
    const auto is_done = [&] {
        const py::gil_scoped_release released;
        return done.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
    };
    while (!is_done())
        if (!stop && PyErr_CheckSignals() != 0) stop = true;
    if (stop || PyErr_CheckSignals() != 0) throw py::error_already_set();
    done.get();
}

std::string with_keywords(std::string message) {
    for (std::size_t at = message.find("--"); at != std::string::npos; at = message.find("--", at + 1)) {
        if (at > 0 && message[at - 1] != ' ') continue;
        message.erase(at, 2);
        for (; at < message.size() && (message[at] == '-' || (message[at] >= 'a' && message[at] <= 'z'));
             ++at)
            if (message[at] == '-') message[at] = '_';
    }
    return message;
}

void warn(const std::string& message) {
    // Past the package's own two frames, to the caller's line.
    constexpr int stack_level = 3;
    if (PyErr_WarnEx(PyExc_UserWarning, with_keywords(message).c_str(), stack_level) != 0)
        throw py::error_already_set();
}

} // namespace updraft::python

PYBIND11_MODULE(_core, module) {
    using namespace updraft::python;
    py::register_local_exception_translator([](std::exception_ptr thrown) {
        try {
            std::rethrow_exception(std::move(thrown));
        } catch (const updraft::InputError& fault) {
            // A message may quote a file's name, which need not be UTF-8.
            PyErr_Format(PyExc_ValueError, "%s", with_keywords(fault.what()).c_str());
        }
    });
    module.attr("version") = UPDRAFT_VERSION;
    bind_definitions(module);
    bind_flights(module);
}
