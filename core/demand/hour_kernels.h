#pragma once

#include <cstddef>
#include <span>
#include <vector>

// The loops over a month's hours, in vector instructions chosen at run time. Every processor adds in the
// same order, so results do not depend on which is chosen.
namespace waterline {

/// The spans that are summed hold a multiple of this many values, padded with zeros.
constexpr size_t kernelWidth = 16;

[[nodiscard]] constexpr size_t paddedLength(size_t hours) {
    return (hours + kernelWidth - 1) / kernelWidth * kernelWidth;
}

/// out = scale × values + offset
void setLinear(std::span<double> out, const double* values, double scale, double offset);
/// out += scale × values + offset
void addLinear(std::span<double> out, const double* values, double scale, double offset);

/// Σ min(hours, cap)
[[nodiscard]] double sumCapped(std::span<const double> hours, double cap);

/// Σ of what rounding up to whole `unit`s adds to the demand between `from` and `from + cap`.
[[nodiscard]] double sumRoundingUp(std::span<const double> hours, double from, double cap, double unit);

/// Serves what it can of `waiting` from `capacity` GPUs of this speed, less those already `used`. Adds to
/// `used`, writes what still waits to `left`, and returns the sum served. No two spans overlap.
double serveHours(std::span<const double> waiting, std::span<double> left, std::span<double> used,
                  double capacity, double speed);
/// The same for GPUs that nothing has used yet: `used` is only written.
double serveHoursFirst(std::span<const double> waiting, std::span<double> left, std::span<double> used,
                       double capacity, double speed);

/// out = min(out, values)
void keepLower(std::span<double> out, const double* values);
/// Turns `marks` into 1 where it reaches `least` and `isOpen` is 1, else 0, and closes those hours.
void takeOpen(std::span<double> marks, double* isOpen, double least);
/// out += values × marks, where the value is above `least`
void addWhere(std::span<double> out, const double* values, const double* marks, double least);

/// Several times faster than `assign`, which is not compiled to a `memset`.
inline void setToZeros(std::vector<double>& hours, size_t count) {
    hours.clear();
    hours.resize(count);
}

} // namespace waterline
