// The parsers of single cells: numbers, times, durations, Slurm resources and instance names.
#include "core/io/import/charge_subject.h"
#include "core/io/import/slurm_resources.h"
#include "core/io/table/cell_number.h"
#include "core/io/table/cell_text.h"
#include "core/io/table/cell_time.h"

#include <cmath>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace waterline;
    const std::string_view cell(data, size);
    const double number = parseCellNumber(cell).value_or(WrittenNumber()).valueWith(DecimalMark::Comma);
    const auto time = parseCellTime(cell);
    const double seconds = time ? time->clockSeconds(DateOrder::DayFirst) : parseCellClock(cell).value_or(0);
    const double lengths =
        parseCellDuration(cell).value_or(0) + gpusInResources(cell).value_or(JobGpus()).cards;
    if (!std::isfinite(number) || std::abs(seconds) > 3e11 || !(lengths >= 0)) {
        std::abort();
    }
    (void)findGpuInstance(decodedCell(azureServiceType(cell)) + decodedCell(cell));
    (void)columnKey(shownCell(cell));
    return 0;
}
