// The cosine transform of a row is the Fourier transform of that row and its mirror image, and is real. So
// one grid goes in as the real part and the other as the imaginary part, and they come out apart.
//
// A library's transform picks its method by the processor, and would not give the same bits everywhere.
#include "physics/land/cosine_transform.hpp"

#include "core/geometry.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace updraft::land {
namespace {

// This many columns go through the butterflies together, which the compiler turns into vectors.
constexpr std::size_t block = 16;

struct Complexes {
    std::array<float, block> real;
    std::array<float, block> imaginary;
};

std::size_t with_bits_reversed(std::size_t index, std::size_t count) {
    std::size_t reversed = 0;
    for (std::size_t bit = 1; bit < count; bit *= 2) reversed = 2 * reversed + ((index & bit) != 0 ? 1 : 0);
    return reversed;
}

// The values come in bit-reversed order (Cooley and Tukey).
void fourier_transform(std::vector<Complexes>& values, const std::vector<glm::vec2>& roots) {
    const std::size_t count = values.size();
    for (std::size_t half = 1; half < count; half *= 2)
        for (std::size_t start = 0; start < count; start += 2 * half)
            for (std::size_t step = 0; step < half; ++step) {
                const glm::vec2 root = roots[step * (count / 2 / half)];
                Complexes low = values[start + step];
                Complexes high = values[start + step + half];
                for (std::size_t lane = 0; lane < block; ++lane) {
                    const float real = high.real[lane] * root.x - high.imaginary[lane] * root.y;
                    const float imaginary = high.real[lane] * root.y + high.imaginary[lane] * root.x;
                    high.real[lane] = low.real[lane] - real;
                    high.imaginary[lane] = low.imaginary[lane] - imaginary;
                    low.real[lane] += real;
                    low.imaginary[lane] += imaginary;
                }
                values[start + step] = low;
                values[start + step + half] = high;
            }
}

// Transforms each column, and leaves it as a row.
void transform_and_transpose(std::size_t columns, std::size_t rows, std::vector<float>& first,
                             std::vector<float>& second) {
    const std::size_t count = 2 * (rows - 1);
    std::vector<glm::vec2> roots;
    std::vector<std::size_t> source_rows;
    for (std::size_t index = 0; index < count; ++index) {
        const double angle_deg = 360.0 * static_cast<double>(index) / static_cast<double>(count);
        roots.emplace_back(cos_deg(angle_deg), sin_deg(angle_deg));
        const std::size_t row = with_bits_reversed(index, count);
        source_rows.push_back(std::min(row, count - row));
    }
    std::vector<float> first_out(first.size());
    std::vector<float> second_out(first.size());
    std::vector<Complexes> values(count);
    for (std::size_t column = 0; column < columns; column += block) {
        const std::size_t width = std::min(block, columns - column);
        for (std::size_t index = 0; index < count; ++index) {
            values[index] = {};
            std::copy_n(&first[source_rows[index] * columns + column], width, values[index].real.begin());
            std::copy_n(&second[source_rows[index] * columns + column], width,
                        values[index].imaginary.begin());
        }
        fourier_transform(values, roots);
        for (std::size_t lane = 0; lane < width; ++lane)
            for (std::size_t row = 0; row < rows; ++row) {
                first_out[(column + lane) * rows + row] = values[row].real[lane];
                second_out[(column + lane) * rows + row] = values[row].imaginary[lane];
            }
    }
    first.swap(first_out);
    second.swap(second_out);
}

} // namespace

void cosine_transform(const glm::ivec2& points, std::vector<float>& first, std::vector<float>& second) {
    transform_and_transpose(points.x, points.y, first, second);
    transform_and_transpose(points.y, points.x, first, second);
}

} // namespace updraft::land
