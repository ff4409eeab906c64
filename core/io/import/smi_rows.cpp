#include "core/io/import/hourly_series.h"
#include "core/io/table/cell_text.h"
#include "core/io/table/cell_time.h"
#include "core/io/table/line_reader.h"
#include "core/io/table/made_rows.h"

#include <QRegularExpression>

#include <utility>

namespace waterline {

namespace {

/// Columns parted by spaces, under two lines of header that come again every screenful.
class DmonRows : public MadeRows {
public:
    DmonRows(LineReader lines, const QStringList& names)
        : MadeRows(headerFor(names)), m_lines(std::move(lines)), m_names(names) {}

private:
    static QStringList headerFor(const QStringList& names) {
        const QStringList rest{"index", "utilization.gpu [%]", "memory.used [MiB]"};
        return names.contains("Time") ? QStringList(names.contains("Date") ? "timestamp" : "seconds") + rest
                                      : rest;
    }

    bool readOn() override {
        if (!m_lines.hasLine()) {
            return false;
        }
        const QStringList cells = QString::fromStdString(m_lines.line()).simplified().split(' ');
        const auto cell = [&](const char* name) { return cells.value(m_names.indexOf(name)); };
        if (!cells.front().isEmpty() && !cells.front().startsWith('#')) {
            QStringList row{cell("gpu"), cells.size() == m_names.size() ? cell("sm") : QString(), cell("fb")};
            if (m_names.contains("Time")) {
                row.prepend(m_names.contains("Date") ? cell("Date") + 'T' + cell("Time")
                                                     : secondsSinceFirstDay(cell("Time")));
            }
            add(row, m_lines.number());
        }
        m_lines.advance();
        return true;
    }

    QString secondsSinceFirstDay(const QString& clock) {
        const auto seconds = parseCellClock(clock.toStdString());
        if (!seconds) {
            return clock;
        }
        m_days += *seconds < std::exchange(m_lastClock, *seconds) - secondsPerDay / 2 ? 1 : 0;
        return QString::number(m_days * secondsPerDay + *seconds, 'f', 0);
    }

    LineReader m_lines;
    QStringList m_names;
    double m_lastClock = 0;
    int m_days = 0;
};

/// A date, then a box in which each GPU has a line with its name and a line with its figures.
class SmiScreenRows : public MadeRows {
public:
    SmiScreenRows(Bytes text, const QString& name)
        : MadeRows({"timestamp", "index", "name", "utilization.gpu [%]", "memory.used [MiB]"}),
          m_lines(std::move(text), name) {}

private:
    bool readOn() override {
        static const QRegularExpression card(R"(^\| +(\d+) +(\S.{0,60}?) +(?:On|Off|WDDM|TCC|MCDM) +\|)");
        static const QRegularExpression figures(
            R"(\| +(?:(\d+)MiB / +\d+MiB|[A-Za-z/ ]{1,20}?) +\| +(\d+|N/A|ERR!)%? )");
        if (!m_lines.hasLine()) {
            return false;
        }
        const QString line = QString::fromStdString(m_lines.line().substr(0, 200));
        if (const auto named = card.match(line); named.hasMatch()) {
            m_card = QStringList{named.captured(1), named.captured(2)};
        } else if (const auto found = figures.match(line); found.hasMatch() && !m_card.isEmpty()) {
            add({m_time, m_card[0], m_card[1], found.captured(2), found.captured(1)}, m_lines.number());
            m_card.clear();
        } else if (parseCellTime(line.simplified().toStdString())) {
            m_time = line.simplified();
        }
        m_lines.advance();
        return true;
    }

    LineReader m_lines;
    QString m_time;
    QStringList m_card;
};

} // namespace

Rows dmonRows(Bytes text, const QString& name) {
    LineReader lines(std::move(text), name);
    while (lines.hasLine() && !(lines.line().starts_with('#') && containsWord(lines.line(), " sm"))) {
        lines.advance();
    }
    const QStringList names = QString::fromStdString(lines.line()).mid(1).simplified().split(' ');
    return std::make_unique<DmonRows>(std::move(lines), names);
}

Rows smiScreenRows(Bytes text, const QString& name) {
    return std::make_unique<SmiScreenRows>(std::move(text), name);
}

} // namespace waterline
