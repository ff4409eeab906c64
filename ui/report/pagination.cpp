#include "ui/report/pagination.h"

namespace waterline {
namespace {

/// Of the strip at `first` and those that must follow it on its page.
double heightKeptTogether(const Strips& strips, size_t first) {
    double height = strips[first].spaceBefore + strips[first].height;
    for (size_t index = first; strips[index].keepWithNext && index + 1 < strips.size(); ++index) {
        height += strips[index + 1].spaceBefore + strips[index + 1].height;
    }
    return height;
}

} // namespace

std::vector<Page> paginate(const Strips& strips, double pageHeight) {
    constexpr double slack = 0.01;
    std::vector<Page> pages(1);
    double used = 0;
    for (size_t index = 0; index < strips.size(); ++index) {
        Strip strip = strips[index];
        double needed = strip.spaceBefore + strip.height;
        if (index == 0 || !strips[index - 1].keepWithNext) {
            // What must be split anyway starts here if a fair part of it fits.
            const double together = heightKeptTogether(strips, index);
            needed = together <= pageHeight ? together : std::max(needed, pageHeight / 2);
        }
        if (!pages.back().empty() && (strip.startsPage || used + needed > pageHeight + slack)) {
            pages.emplace_back();
            used = 0;
            if (strip.header && strip.header->height < pageHeight / 2) {
                pages.back().push_back({*strip.header, 0});
                used = strip.header->height;
            }
        } else if (!pages.back().empty()) {
            used += strip.spaceBefore;
        }
        if (used + strip.height > pageHeight + slack) {
            strip = joined({strip}, (pageHeight - used) / strip.height);
        }
        pages.back().push_back({strip, used});
        used += strip.height;
    }
    return pages;
}

} // namespace waterline
