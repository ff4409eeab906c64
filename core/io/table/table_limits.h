#pragma once

#include <QtGlobal>

#include <cstddef>

// Every limit on a table file. docs/imports.md states them.
namespace waterline::table_limits {

constexpr std::size_t megabyte = 1U << 20U;

constexpr std::size_t rowBytes = 8 * megabyte;
constexpr std::size_t columns = 20'000;
constexpr std::size_t jsonDepth = 64;
constexpr qint64 archiveEntries = 10'000;
constexpr qint64 unpackedBytes = qint64{64} << 30U;
/// Real bills pack to between a tenth and a fiftieth. The ratio is checked only past `unpackedFreely`.
constexpr qint64 unpackRatio = 500;
constexpr qint64 unpackedFreely = 64 * megabyte;
/// What must be held whole: a workbook's texts, a workbook inside an archive, JSON laid out by column.
constexpr qint64 heldBytes = 256 * megabyte;

} // namespace waterline::table_limits
