#pragma once

namespace updraft {

// Joins one lambda for each type of a variant. With std::visit, a type that is left out fails to compile.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};

template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

} // namespace updraft
