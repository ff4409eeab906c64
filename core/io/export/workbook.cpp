#include "core/io/export/workbook.h"

#include "core/base/tr.h"
#include "core/demand/demand_summary.h"
#include "core/inputs/labels.h"
#include "core/io/export/summary_sheet.h"

namespace waterline {
namespace {

void writeDemandSheet(Sheet& sheet, const Evaluation& evaluation) {
    constexpr int headerRow = 2;
    constexpr int firstWorkloadColumn = 4;
    const CellStyle simulated{Look::Simulated, Digits::Cents};
    const std::vector<Workload>& workloads = evaluation.scenario.workloads;
    QStringList headers{Tr::tr("Month"), Tr::tr("GPU-hours"), Tr::tr("Mean GPUs"), Tr::tr("Peak GPUs")};
    for (int workload = 0; workload < std::ssize(workloads); ++workload) {
        headers << Tr::tr("GPU-hours of %1").arg(workloadLabel(workloads[workload]));
        int row = headerRow;
        for (const MonthOfDemand& month : demandByMonth(evaluation.demand, workload)) {
            sheet.number(++row, firstWorkloadColumn + workload, month.gpuHours, simulated);
        }
    }
    const int lastColumn = static_cast<int>(headers.size()) - 1;
    sheet.setWidths({9, 18}, lastColumn);
    sheet.text(0, 0, sheet.name(), {Look::Title});
    sheet.text(1, 0, Tr::tr("Counted in today's GPU. Grey figures are values from the hourly simulation."),
               {Look::Note});
    sheet.headers(headerRow, headers, 0);
    sheet.freeze(headerRow + 1, 1);
    sheet.fitToPageWidth();
    int row = headerRow;
    for (const MonthOfDemand& month : demandByMonth(evaluation.demand)) {
        ++row;
        sheet.number(row, 0, row - headerRow - 1, {Look::Plain, Digits::Whole});
        sheet.formula(
            row, 1,
            {QString("SUM(%1:%2)").arg(cellName(row, firstWorkloadColumn), cellName(row, lastColumn)),
             month.gpuHours},
            {Look::Plain, Digits::Cents});
        sheet.formula(row, 2, {cellName(row, 1) + '/' + QString::number(hoursPerMonth), month.meanGpus},
                      {Look::Plain, Digits::Cents});
        sheet.number(row, 3, month.peakGpus, simulated);
    }
}

} // namespace

QByteArray workbookBytes(const Evaluation& evaluation, QDate date, const QString& revision) {
    std::vector<TracedPlan> traced;
    for (const Plan& plan : evaluation.plans) {
        traced.push_back(tracePlan(evaluation.model, plan));
    }
    Spreadsheet book;
    Sheet summary = book.addSheet(Tr::tr("Summary"));
    Sheet inputs = book.addSheet(Tr::tr("Inputs"));
    Sheet demand = book.addSheet(Tr::tr("Demand"));
    const InputNames names = writeInputsSheet(book, inputs, evaluation.scenario, traced, date);
    writeDemandSheet(demand, evaluation);
    std::vector<LedgerResults> ledgers;
    for (int option = 0; option < std::ssize(traced); ++option) {
        ledgers.push_back(writeLedgerSheet(book, evaluation, option, traced[option], names));
    }
    writeSummarySheet(summary, evaluation, ledgers, date, revision);
    return book.finish();
}

} // namespace waterline
