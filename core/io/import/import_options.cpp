#include "core/io/import/import_options.h"

#include "core/base/tr.h"

namespace waterline {

namespace {

QString answerFlags(const QString& key, const QList<Answer>& answers) {
    QStringList flags;
    for (const Answer& answer : answers) {
        flags << "--answer " + key + '=' + answer.value + " (" + answer.label + ')';
    }
    return flags.join(" / ");
}

} // namespace

OpenQuestion::OpenQuestion(const QString& name, const QString& why, QList<Answer> possible)
    : AmbiguousInput(Question::Meaning, why, answerFlags(name, possible)), key(name),
      answers(std::move(possible)) {}

const QStringList& roleKeys() {
    static const QStringList keys{
        "time",         "time-of-day",   "start",    "end",  "duration", "gpus",        "gpu-hours",
        "nodes",        "group",         "id",       "host", "device",   "utilization", "memory",
        "input-tokens", "output-tokens", "requests", "cost", "quantity", "description", "gpu-type"};
    return keys;
}

QString roleKey(ColumnRole role) {
    return roleKeys().at(static_cast<int>(role));
}

std::optional<ColumnRole> roleFromKey(const QString& key) {
    const qsizetype index = roleKeys().indexOf(key.trimmed().toLower().replace('_', '-'));
    return index < 0 ? std::nullopt : std::optional(static_cast<ColumnRole>(index));
}

QString roleLabel(ColumnRole role) {
    const QStringList labels{Tr::tr("Time"),          Tr::tr("Time of day"), Tr::tr("Start"),
                             Tr::tr("End"),           Tr::tr("Duration"),    Tr::tr("GPUs"),
                             Tr::tr("GPU-hours"),     Tr::tr("Nodes"),       Tr::tr("Team or cluster"),
                             Tr::tr("Job ID"),        Tr::tr("Host"),        Tr::tr("GPU"),
                             Tr::tr("Utilization"),   Tr::tr("Memory used"), Tr::tr("Input tokens"),
                             Tr::tr("Output tokens"), Tr::tr("Requests"),    Tr::tr("Billed cost"),
                             Tr::tr("Quantity"),      Tr::tr("Description"), Tr::tr("Kind of GPU")};
    return labels.at(static_cast<int>(role));
}

} // namespace waterline
