// Price feeds, with their review against the catalogue.

#include "core/base/errors.h"
#include "core/io/feeds/price_review.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace waterline;
    try {
        for (const TableSource& source :
             tableSources("fuzz", QByteArray(data, static_cast<qsizetype>(size)))) {
            const PriceReview review =
                reviewPrices(readPriceFeed(source, QDate(2026, 12, 1)), *builtInCatalog());
            for (const ListedPrice& listed : review.sheet(true).prices) {
                if (listed.onDemand &&
                    !(listed.onDemand->amount > 0 && std::isfinite(listed.onDemand->amount))) {
                    std::abort();
                }
            }
            (void)priceChangesTable({review});
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
