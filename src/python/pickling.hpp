// Bodies and worlds as bytes. They hold the definitions themselves, so that another process needs no file.
#pragma once

#include "python/bridge.hpp"

namespace updraft::python {

py::bytes pickled_body(const BodyHandle& handle);
py::bytes pickled_world(const WorldHandle& handle);
// These throw InputError if the bytes are damaged.
BodyHandle unpickled_body(const py::bytes& state);
WorldHandle unpickled_world(const py::bytes& state);

// For `__reduce__`. Without one, pickle's protocols 0 and 1 end the program on any class of pybind11's.
py::tuple reduced(const py::object& self);

} // namespace updraft::python
