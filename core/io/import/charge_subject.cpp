#include "core/io/import/charge_subject.h"

#include "core/io/table/cell_text.h"

#include <QRegularExpression>

namespace waterline {
namespace {

constexpr std::size_t maxWordings = 50'000;
constexpr std::size_t longestWording = 400;

QRegularExpression anyCase(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Empty unless the unit is one of time alone.
std::optional<double> hoursInUnit(const QString& unit) {
    static const QRegularExpression time = anyCase(
        R"(^(?:\d+ ?)?(?:(?:gpu|instance|node|unit)s?(?:[ -]per)?[ /-]?)?/?(?:(h|hrs?|hours?)|(min|minutes?)|(s|seconds?))?\.?$)");
    const auto match = time.match(unit);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return match.capturedLength(2) > 0 ? 1.0 / 60 : (match.capturedLength(3) > 0 ? 1.0 / 3600 : 1.0);
}

ChargeSubject subjectOf(const QString& text, const QString& unit, bool isStorageService,
                        const QMap<QString, double>& given) {
    using enum ChargeSubject::Kind;
    // Lines that name an instance and repeat its hours for something on top of it.
    static const QRegularExpression addOn =
        anyCase("ebs.?optimi|\\d mbps|(?<!unused )reservation:|dedicatedres|per (?:dedicated "
                ")?reservation |licen[cs]|"
                "management|surcharge|softwareusage|software usage|marketplace|databricks|elastic "
                "?mapreduce|defender|commitment v\\d");
    static const QRegularExpression idle = anyCase("unused ?(?:box|ded|reservation)");
    static const QRegularExpression perGpu = anyCase("nvidia.*\\bgpus?\\b|\\bgpus? (?:running|attached)");
    static const QRegularExpression host = anyCase("\\b(?:a[2-4]\\w*|g[24]) (?:\\w+ )?instance (?:core|ram)");
    static const QRegularExpression egress =
        anyCase("data ?transfer.?out|-out-bytes|egress|data transfer to|outbound data");
    static const QRegularExpression storage = anyCase("timedstorage|ebs:(?:volume|snapshot)");
    static const QRegularExpression place = anyCase(" (?:running|attached) .*");

    const auto instance = findGpuInstance(text, given);
    const auto hours = hoursInUnit(unit);
    if (!text.contains(addOn)) {
        if (instance && hours) {
            return {text.contains(idle) ? IdleGpu : GpuTime, *instance, *hours};
        }
        if (text.contains(host)) {
            return {GpuHost};
        }
        if (hours && (text.contains(perGpu) || unit.contains("gpu", Qt::CaseInsensitive))) {
            const QString name = text.section('\n', 0, 0).remove(place);
            return {GpuTime, {name, name, 1}, *hours};
        }
    }
    if (text.contains(egress)) {
        return {Egress};
    }
    return {isStorageService || text.contains(storage) ? Storage : Other, instance.value_or(GpuInstance())};
}

} // namespace

const ChargeSubject& ChargeSubjects::of(std::initializer_list<std::string_view> words, std::string_view unit,
                                        bool isStorageService) {
    m_key.clear();
    for (const std::string_view each : words) {
        m_key.append(each.substr(0, longestWording)).push_back('\n');
    }
    const std::size_t textSize = m_key.size();
    m_key.append(unit.substr(0, longestWording)).push_back(isStorageService ? 's' : ' ');
    if (const auto found = m_known.find(m_key); found != m_known.end()) {
        return found->second;
    }
    if (m_known.size() == maxWordings) {
        m_known.clear();
    }
    const QString text = decodedCell(plainCell(std::string_view(m_key).substr(0, textSize)));
    return m_known[m_key] = subjectOf(text, isMissingCell(unit) ? QString() : decodedCell(plainCell(unit)),
                                      isStorageService, m_instanceGpus);
}

std::string_view azureServiceType(std::string_view details) {
    const std::size_t key = details.find("erviceType\"");
    const std::size_t opening = key == std::string_view::npos ? key : details.find('"', key + 11);
    if (opening == std::string_view::npos) {
        return {};
    }
    return details.substr(opening + 1, details.find('"', opening + 1) - opening - 1);
}

} // namespace waterline
