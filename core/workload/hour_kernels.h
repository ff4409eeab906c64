#pragma once

#include <cstddef>
#include <span>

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

/// Σ of the whole nodes that it takes to serve what lies between `from` and `from + cap`.
[[nodiscard]] double sumWholeNodes(std::span<const double> hours, double from, double cap,
                                   double gpusPerNode);

/// Serves what it can of `waiting` from `capacity` GPUs of this speed, less those already `used`. Adds to
/// `used`, writes what still waits to `left`, and returns the sum served. No two spans overlap.
double serveHours(std::span<const double> waiting, std::span<double> left, std::span<double> used,
                  double capacity, double speed);
/// The same for GPUs that nothing has used yet: `used` is only written.
double serveHoursFirst(std::span<const double> waiting, std::span<double> left, std::span<double> used,
                       double capacity, double speed);

} // namespace waterline
