// Archives, workbooks, encodings, JSON and delimited text. Any input may be refused, but only by InputError.
#include "core/io/table/table_reader.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace waterline;
    try {
        for (const TableSource& source :
             tableSources("fuzz", QByteArray(data, static_cast<qsizetype>(size)))) {
            for (TableReader table(source, {}, {.onSkipped = [](qint64, const QString&) {}}); table.next();) {
                for (int column = 0; column < table.cellCount(); ++column) {
                    (void)table.text(column);
                }
            }
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
