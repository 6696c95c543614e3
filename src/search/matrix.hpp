// The little linear algebra that the searches need.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace updraft::search {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

// The matrix must be positive definite. Only its lower triangle is read, and the factor takes its place.
inline Matrix cholesky_factor(Matrix matrix) {
    for (std::size_t row = 0; row < matrix.size(); ++row)
        for (std::size_t column = 0; column <= row; ++column) {
            double& entry = matrix[row][column];
            for (std::size_t k = 0; k < column; ++k) entry -= matrix[row][k] * matrix[column][k];
            entry = row == column ? std::sqrt(std::max(entry, 1e-16)) : entry / matrix[column][column];
        }
    return matrix;
}

} // namespace updraft::search
