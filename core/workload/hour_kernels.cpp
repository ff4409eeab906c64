#include "core/workload/hour_kernels.h"

#include <cmath>

// ThreadSanitizer starts too late for the loader's choice between clones.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define WATERLINE_VECTORISED __attribute__((target_clones("avx2", "sse4.1", "default")))
#else
#define WATERLINE_VECTORISED
#endif

namespace waterline {
namespace {

/// Sums term(0) to term(count − 1) in independent lanes, which the compiler keeps in vector registers.
template <typename Term>
[[gnu::always_inline]] inline double sumInLanes(size_t count, const Term& term) {
    double lanes[kernelWidth] = {};
    for (size_t start = 0; start < count; start += kernelWidth) {
#pragma GCC unroll 16
        for (size_t lane = 0; lane < kernelWidth; ++lane) {
            lanes[lane] += term(start + lane);
        }
    }
    for (size_t half = kernelWidth / 2; half > 0; half /= 2) {
        for (size_t lane = 0; lane < half; ++lane) {
            lanes[lane] += lanes[lane + half];
        }
    }
    return lanes[0];
}

[[gnu::always_inline]] inline double lower(double a, double b) {
    return a < b ? a : b;
}

[[gnu::always_inline]] inline double higher(double a, double b) {
    return a > b ? a : b;
}

WATERLINE_VECTORISED double serveShared(const double* __restrict waiting, double* __restrict left,
                                        double* __restrict used, size_t count, double capacity,
                                        double speed) {
    const double perReferenceGpu = 1 / speed;
    return sumInLanes(count, [=](size_t hour) {
        const double served = lower(waiting[hour], higher((capacity - used[hour]) * speed, 0));
        left[hour] = waiting[hour] - served;
        used[hour] += served * perReferenceGpu;
        return served;
    });
}

WATERLINE_VECTORISED double serveUnshared(const double* __restrict waiting, double* __restrict left,
                                          double* __restrict used, size_t count, double capacity,
                                          double speed) {
    return sumInLanes(count, [=, perReferenceGpu = 1 / speed, cap = capacity * speed](size_t hour) {
        const double served = lower(waiting[hour], cap);
        left[hour] = waiting[hour] - served;
        used[hour] = served * perReferenceGpu;
        return served;
    });
}

} // namespace

WATERLINE_VECTORISED void setLinear(std::span<double> out, const double* values, double scale,
                                    double offset) {
    for (size_t hour = 0; hour < out.size(); ++hour) {
        out.data()[hour] = scale * values[hour] + offset;
    }
}

WATERLINE_VECTORISED void addLinear(std::span<double> out, const double* values, double scale,
                                    double offset) {
    for (size_t hour = 0; hour < out.size(); ++hour) {
        out.data()[hour] += scale * values[hour] + offset;
    }
}

WATERLINE_VECTORISED double sumCapped(std::span<const double> hours, double cap) {
    return sumInLanes(hours.size(),
                      [values = hours.data(), cap](size_t hour) { return lower(values[hour], cap); });
}

WATERLINE_VECTORISED double sumWholeNodes(std::span<const double> hours, double from, double cap,
                                          double gpusPerNode) {
    // Rounding error in a demand of exactly so many nodes must not start another.
    constexpr double tolerance = 1e-9;
    const double nodesPerGpu = 1 / gpusPerNode;
    return sumInLanes(hours.size(), [=, values = hours.data()](size_t hour) {
        return std::ceil(lower(higher(values[hour] - from, 0), cap) * nodesPerGpu - tolerance);
    });
}

double serveHours(std::span<const double> waiting, std::span<double> left, std::span<double> used,
                  double capacity, double speed) {
    return serveShared(waiting.data(), left.data(), used.data(), waiting.size(), capacity, speed);
}

double serveHoursFirst(std::span<const double> waiting, std::span<double> left, std::span<double> used,
                       double capacity, double speed) {
    return serveUnshared(waiting.data(), left.data(), used.data(), waiting.size(), capacity, speed);
}

} // namespace waterline
