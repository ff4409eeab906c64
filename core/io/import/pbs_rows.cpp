#include "core/io/import/converted_logs.h"
#include "core/io/table/cell_time.h"
#include "core/io/table/line_reader.h"
#include "core/io/table/made_rows.h"

#include <QMap>
#include <QRegularExpression>

namespace waterline {

namespace {

using PbsAttribute = std::function<QString(const QString&)>;

/// Over chunks such as "2:ncpus=8:ngpus=4+1:ngpus=1", or "(n1:ngpus=4)+(n2:ngpus=4)".
double gpusInChunks(const QString& chunks) {
    static const QRegularExpression gpus(R"(:n?gpus=(\d{1,6}))");
    double sum = 0;
    for (const QString& chunk : chunks.split('+')) {
        sum += std::max(chunk.section(':', 0, 0).toInt(), 1) * gpus.match(':' + chunk).captured(1).toDouble();
    }
    return sum;
}

/// PBS sums a job's GPUs in Resource_List.ngpus. Torque lists them, or gives them for each node.
QString gpusOfPbsJob(const PbsAttribute& attribute) {
    if (QString total = attribute("Resource_List.ngpus"); !total.isEmpty()) {
        return total;
    }
    double gpus = 0;
    for (const char* name : {"exec_vnode", "Resource_List.select", "Resource_List.nodes"}) {
        gpus = gpus > 0 ? gpus : gpusInChunks(attribute(name));
    }
    return QString::number(gpus > 0 ? gpus : static_cast<double>(attribute("exec_gpus").count("gpu/")));
}

QString gpuTypeOfPbsJob(const PbsAttribute& attribute) {
    static const QRegularExpression type(R"(gpu_?(?:type|model)=([\w.-]+))");
    const QString own = attribute("Resource_List.gpu_type") + attribute("Resource_List.gpu_model");
    return own.isEmpty() ? type.match(attribute("Resource_List.select")).captured(1) : own;
}

QString teamOfPbsJob(const PbsAttribute& attribute) {
    for (const char* name : {"account", "Account_Name", "project", "group", "egroup"}) {
        if (QString team = attribute(name).remove('"'); !team.isEmpty() && team != "_pbs_project_default") {
            return team;
        }
    }
    return {};
}

/// An array's own record repeats its subjobs.
bool isPbsArray(const QString& id) {
    return id.contains("[]");
}

/// Lines of "time;type;id;key=value …". A run starts with S, and ends with E, or with R if the job is run
/// again.
class PbsLogRows : public MadeRows {
public:
    PbsLogRows(Bytes text, const QString& name)
        : MadeRows(madeJobColumns()), m_lines(std::move(text), name) {}

private:
    struct Started {
        QStringList row;
        double clock = 0;
        qint64 line = 0;
    };

    bool readOn() override {
        if (!m_lines.hasLine()) {
            for (const Started& running : std::as_const(m_started)) {
                add(running.row, running.line);
            }
            return false;
        }
        readRecord(QString::fromStdString(m_lines.line()).trimmed());
        m_lines.advance();
        return true;
    }

    void readRecord(const QString& line) {
        const QString type = line.section(';', 1, 1);
        const QString id = line.section(';', 2, 2);
        if ((type != "S" && type != "E" && type != "R" && type != "A") || isPbsArray(id)) {
            return;
        }
        const QString message = ' ' + line.section(';', 3);
        const auto attribute = [&](const QString& name) {
            const qsizetype at = message.indexOf(' ' + name + '=');
            return at < 0 ? QString() : message.mid(at + name.size() + 2).section(' ', 0, 0);
        };
        const auto written = parseCellTime(line.section(';', 0, 0).toStdString());
        const double clock = written ? written->clockSeconds(DateOrder::MonthFirst) : 0;
        const QStringList row{id,
                              attribute("start"),
                              attribute("end"),
                              {},
                              gpusOfPbsJob(attribute),
                              gpuTypeOfPbsJob(attribute),
                              teamOfPbsJob(attribute),
                              attribute("qtime")};
        if (type == "S") {
            m_started[id] = {row, clock, m_lines.number()};
        } else if (row[1].toDouble() > 0 && !row[2].isEmpty()) {
            m_started.remove(id);
            add(row, m_lines.number());
        } else if (m_started.contains(id)) { // Torque's R record gives no times but its own
            Started run = m_started.take(id);
            run.row[3] = QString::number(clock - run.clock, 'f', 0);
            add(run.row, m_lines.number());
        }
    }

    LineReader m_lines;
    QMap<QString, Started> m_started;
};

/// `qstat -f -F json`
class PbsJsonRows : public MadeRows {
public:
    PbsJsonRows(Bytes text, const QString& name)
        : MadeRows(madeJobColumns()), m_tokens(std::move(text), name), m_name(name) {}

private:
    bool readOn() override {
        while (m_tokens.depth() < 2 || m_tokens.next() != JsonToken::Key) {
            if (!enterJsonMember(m_tokens, "Jobs")) {
                return false;
            }
        }
        const QString id = QString::fromStdString(m_tokens.text());
        const qint64 line = m_tokens.line();
        const QJsonValue job = jsonValueFrom(m_tokens, m_tokens.next(), m_name);
        const auto attribute = [&](const QString& name) {
            return jsonCell(name.contains('.') ? job[name.section('.', 0, 0)][name.section('.', 1)]
                                               : job[name]);
        };
        // The time used is free of time zones and clock changes.
        const QString used = attribute("resources_used.walltime");
        if (!attribute("stime").isEmpty() && !isPbsArray(id)) {
            const bool hasEnded = QStringList{"F", "X", "C"}.contains(attribute("job_state"));
            const QString end = attribute("obittime").isEmpty() ? attribute("mtime") : attribute("obittime");
            add({id, attribute("stime"), used.isEmpty() && hasEnded ? end : QString(), used,
                 gpusOfPbsJob(attribute), gpuTypeOfPbsJob(attribute), teamOfPbsJob(attribute),
                 attribute("qtime")},
                line);
        }
        return true;
    }

    JsonTokens m_tokens;
    QString m_name;
};

} // namespace

Rows pbsLogRows(Bytes text, const QString& name) {
    return std::make_unique<PbsLogRows>(std::move(text), name);
}

Rows pbsJsonRows(Bytes text, const QString& name) {
    return std::make_unique<PbsJsonRows>(std::move(text), name);
}

} // namespace waterline
