#pragma once

#include <utility>

namespace updraft {

// A struct's member that has no default, so that an initialiser which leaves it out fails to compile.
template <class T>
struct Required {
    Required(T given) : value(std::move(given)) {}
    operator const T&() const { return value; }

    T value;
};

} // namespace updraft
