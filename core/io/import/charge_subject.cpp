#include "core/io/import/charge_subject.h"

#include "core/base/tr.h"
#include "core/io/table/cell_text.h"

#include <QRegularExpression>

#include <array>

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
        R"(^(?:\d+ ?|one )?(?:(?:gpu|instance|node|unit|vm|host)s?(?:[ -]per)?[ /-]?)?/?)"
        R"((?:h|hrs?|hours?|horas?|heures?|stunden?|or[ae]|uur|timm?[ea]r?|godzin[ay]?|時間|小时|小時|시간|час\S*)"
        R"(|(min|minutes?)|(s|seconds?)|(days?)|(months?))?\.?$)");
    const auto match = time.match(unit);
    constexpr std::array<double, 5> hours{1, 1.0 / 60, 1.0 / 3600, 24, hoursPerMonth};
    return match.hasMatch() ? std::optional(hours.at(static_cast<std::size_t>(match.lastCapturedIndex())))
                            : std::nullopt;
}

/// The instance that the words name, or that FOCUS describes in SkuPriceDetails.
std::optional<GpuInstance> instanceIn(const QString& text, const QMap<QString, double>& given) {
    static const QRegularExpression count = anyCase(R"("GpuCount"\s*:\s*"?(\d{1,4}(?:\.\d+)?))");
    static const QRegularExpression type = anyCase(R"("GpuType"\s*:\s*"([^"]+))");
    static const QRegularExpression name = anyCase(R"("InstanceType"\s*:\s*"([^"]+))");
    const auto known = findGpuInstance(text, given);
    const double gpus = count.match(text).captured(1).toDouble();
    if (gpus == 0 || (known && known->gpus)) {
        return known;
    }
    return GpuInstance{text.contains(name) ? name.match(text).captured(1) : text.section('\n', 0, 0),
                       type.match(text).captured(1), gpus};
}

/// A line whose quantity counts GPUs rather than machines.
GpuInstance singleGpuIn(const QString& text) {
    static const QRegularExpression noise = anyCase(
        R"(^(?:commitment v\d|vertex ai): (?:.* on )?|^(?:spot )?preemptible | (?:running|attached|in|for) .*)");
    const QString name = text.section('\n', 0, 0).remove(noise);
    const QString known = catalogGpuNamed(text);
    return {name, known.isEmpty() ? name : known, 1};
}

std::optional<ChargeSubject> gpuSubjectOf(const QString& text, const QString& unit, const ImportRun& run) {
    using enum ChargeSubject::Kind;
    // Lines that name an instance and repeat its hours for something on top of it.
    static const QRegularExpression addOn = anyCase(
        R"(ebs.?optimi|\d mbps|(?<!unused )reservation:|dedicatedres|per (?:dedicated )?reservation |licen[cs]|(?<!cost )management|surcharge|softwareusage|software usage|marketplace|databricks|elastic ?mapreduce|defender|ai enterprise|virtual workstation|eks-ec2)");
    static const QRegularExpression block = anyCase("capacity ?block(?: upfront)? ?fee");
    static const QRegularExpression dedicatedHost = anyCase(R"(hostusage:((?:p|gr?)\d[a-z0-9-]*)(?![\w.-]))");
    static const QRegularExpression promise = anyCase(R"(^commitment v\d)");
    static const QRegularExpression idle = anyCase("unused ?(?:box|ded|reservation)");
    static const QRegularExpression perGpu =
        anyCase(R"(nvidia.*\bgpus?\b|\bgpus? (?:running|attached)|\bon nvidia |^nvidia (?:tesla )?[a-z]+\d)");
    static const QRegularExpression host =
        anyCase(R"(\b(?:a[2-4]\w*|g[24]) (?:\w+ ){0,2}(?:core|ram|cpu)\b)");
    static const QRegularExpression plainHost = anyCase(
        R"((?:\bn1 (?:\w+ )?|^(?:spot )?(?:preemptible )?custom (?:extended )?)instance (?:core|ram)\b)");
    static const QRegularExpression notTime = anyCase(
        R"(byte|\b[kmgtp]i?b|\d[kmgtp]b|request|operation|iops|cpu|core|dbu|^-none$|^[\d,. ]+[km]?$)");

    const auto instance = instanceIn(text, run.options().instanceGpus);
    auto hours = hoursInUnit(unit);
    if (text.contains(addOn)) {
        return std::nullopt;
    }
    if (instance && text.contains(block)) {
        return ChargeSubject{GpuFee, *instance};
    }
    if (const auto family = dedicatedHost.match(text); family.hasMatch()) {
        return ChargeSubject{GpuFee, {family.captured(1)}};
    }
    if (text.contains(host) || text.contains(plainHost)) {
        return ChargeSubject{text.contains(host) ? GpuHost : PlainHost};
    }
    const bool countsGpus =
        unit.contains("gpu", Qt::CaseInsensitive) || text.section('\n', 0, 0).contains(perGpu);
    if ((instance || countsGpus) && !hours && !unit.contains(notTime)) {
        const QString answer =
            run.ask("unit:" + columnKey(unit),
                    Tr::tr("“%1” is billed in the unit “%2”. Is that an hour?")
                        .arg(text.section('\n', 0, 0).left(100), unit),
                    {{"hour", Tr::tr("Yes, an hour")}, {"other", Tr::tr("No, it is no time")}});
        hours = answer == "hour" ? std::optional(1.0) : std::nullopt;
    }
    if (!hours || !(instance || countsGpus)) {
        return std::nullopt;
    }
    const bool isOfMachine =
        instance && !unit.contains("gpu", Qt::CaseInsensitive) && (!countsGpus || findGpuInstance(text));
    return ChargeSubject{text.contains(promise) ? GpuPromise : (text.contains(idle) ? IdleGpu : GpuTime),
                         isOfMachine ? *instance : singleGpuIn(text), *hours};
}

ChargeSubject subjectOf(const QString& text, const QString& unit, bool isStorageService,
                        const ImportRun& run) {
    using enum ChargeSubject::Kind;
    static const QRegularExpression egress =
        anyCase("data ?transfer.?out|-out-bytes|egress|data transfer to|outbound data");
    static const QRegularExpression storage = anyCase(
        R"(timedstorage|ebs:(?:volume|snapshot)|\bpd (?:capacity|snapshot)|hyperdisk|filestore|(?:^|\n)cloud storage(?:\n|$)|simple storage service|(?:object|block|file)[ _]?(?:stor|volume))");
    static const QRegularExpression gpuWord =
        anyCase(R"(\bgpus?\b|nvidia|\b(?:[abhv]100|[bh][23]00|l40s|mi3\d\dx)\b)");
    const auto ofGpus = gpuSubjectOf(text, unit, run);
    ChargeSubject subject = ofGpus.value_or(ChargeSubject{
        text.contains(egress) ? Egress : (isStorageService || text.contains(storage) ? Storage : Other)});
    if (!ofGpus) {
        subject.instance = findGpuInstance(text, run.options().instanceGpus).value_or(GpuInstance());
    }
    subject.label = text.section('\n', 0, 0, QString::SectionSkipEmpty).simplified().left(100);
    subject.labelHash = qHash(subject.label);
    subject.namesGpu = !subject.instance.name.isEmpty() || text.contains(gpuWord);
    subject.gpu = subject.instance.gpu.toStdString();
    return subject;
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
                                      isStorageService, m_run);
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
