#include "core/base/tr.h"
#include "core/io/import/converted_logs.h"
#include "core/io/table/cell_number.h"
#include "core/io/table/cell_time.h"
#include "core/io/table/line_reader.h"
#include "core/io/table/made_rows.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace waterline {

namespace {

/// A report lists each GPU-hour once for its user, and again for every account above. It becomes one row for
/// each cluster, with the mean number of GPUs.
class SreportRows : public MadeRows {
public:
    SreportRows(Bytes text, const QString& name)
        : MadeRows(madeJobColumns()), m_lines(std::move(text), name) {}

private:
    struct Sums {
        std::optional<double> whole;
        std::optional<double> users;
        qint64 line = 0;
    };

    bool readOn() override {
        static const QRegularExpression period(R"((\d{4}-\d\d-\d\dT[\d:]{8}) - (\d{4}-\d\d-\d\dT[\d:]{8}))");
        static const QRegularExpression ruler("^ *-+(?: +-+)+ *$");
        if (!m_lines.hasLine()) {
            closeReport();
            return false;
        }
        const QString line = QString::fromStdString(m_lines.line());
        if (const auto title = period.match(line); title.hasMatch()) {
            closeReport();
            m_start = title.captured(1);
            m_end = title.captured(2);
            if (line.startsWith("Top ")) {
                refuse(Tr::tr("This report has only the largest users."));
            }
        } else if (line.contains(" reported in ")) {
            const QString unit =
                line.trimmed().section(" reported in ", 1).section('/', 0, 0).section(' ', -1).toLower();
            m_unitSeconds = secondsInUnit(unit.toStdString());
        } else if (line.contains(ruler)) {
            setColumnStarts(line);
        } else if (!line.trimmed().isEmpty() && !line.startsWith("---")) {
            m_header.isEmpty() ? void(m_header = line) : readRow(line);
        }
        m_lines.advance();
        return true;
    }

    [[noreturn]] void refuse(const QString& cause) const {
        throw errorAt(placeInFile(m_lines.name(), m_lines.number()),
                      cause + ' ' +
                          Tr::tr("Export it with: %1").arg(formatInfo(ImportFormat::Sreport).example));
    }

    void setColumnStarts(const QString& ruler) {
        m_starts.clear();
        for (qsizetype at = 0; at < ruler.size(); ++at) {
            if (ruler[at] == '-' && (at == 0 || ruler[at - 1] == ' ')) {
                m_starts << at;
            }
        }
    }

    [[nodiscard]] QStringList cellsOf(const QString& line) const {
        QStringList cells = m_starts.isEmpty() ? line.split('|') : QStringList();
        for (qsizetype index = 0; index < m_starts.size(); ++index) {
            cells << line.mid(m_starts[index], m_starts.value(index + 1, line.size()) - m_starts[index]);
        }
        std::ranges::for_each(cells, [](QString& cell) { cell = cell.trimmed(); });
        return cells;
    }

    void readRow(const QString& line) {
        const QStringList names = cellsOf(m_header);
        const QStringList cells = cellsOf(line);
        const auto cell = [&](const char* name) { return cells.value(names.indexOf(name)); };
        // The count of each type repeats part of gres/gpu.
        if (cell("TRES Name") != "gres/gpu") {
            return;
        }
        const bool isOfCluster = !names.contains("Used");
        const QString written = isOfCluster ? cell("Allocated") + cell("Allocate") : cell("Used");
        bool isNumber = false;
        const double used = written.section('(', 0, 0).toDouble(&isNumber);
        if (!isNumber || !m_unitSeconds) {
            refuse(Tr::tr("“%1” is not an amount of time.").arg(written.left(40)));
        }
        Sums& sums = m_clusters[cell("Cluster")];
        sums.line = m_lines.number();
        if (!cell("Login").isEmpty()) {
            sums.users = sums.users.value_or(0) + used * *m_unitSeconds;
        } else if (isOfCluster || cell("Account") == "root") {
            sums.whole = used * *m_unitSeconds;
        }
    }

    void closeReport() {
        if (m_clusters.isEmpty() && !m_start.isEmpty()) {
            refuse(Tr::tr("This report has no row for gres/gpu."));
        }
        const auto start = parseCellTime(m_start.toStdString());
        const auto end = parseCellTime(m_end.toStdString());
        const double seconds = start && end ? end->clockSeconds(DateOrder::MonthFirst) + 1 -
                                                  start->clockSeconds(DateOrder::MonthFirst)
                                            : 0;
        for (auto cluster = m_clusters.cbegin(); cluster != m_clusters.cend(); ++cluster) {
            const std::optional<double> used = cluster->whole ? cluster->whole : cluster->users;
            if (!used || seconds <= 0) {
                refuse(Tr::tr(
                    "This report lacks its period, or has only accounts that may contain each other."));
            }
            add({cluster.key(),
                 m_start,
                 {},
                 QString::number(seconds, 'f', 0),
                 QString::number(*used / seconds, 'e', 14)},
                cluster->line);
        }
        m_clusters.clear();
        m_header.clear();
        m_starts.clear();
    }

    LineReader m_lines;
    QString m_start;
    QString m_end;
    std::optional<double> m_unitSeconds;
    QString m_header;
    QList<qsizetype> m_starts;
    QMap<QString, Sums> m_clusters;
};

} // namespace

Rows sreportRows(Bytes text, const QString& name) {
    return std::make_unique<SreportRows>(std::move(text), name);
}

} // namespace waterline
