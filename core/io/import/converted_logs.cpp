#include "core/io/import/converted_logs.h"

#include <QRegularExpression>

#include <array>

namespace waterline {

std::optional<ConvertedLog> convertedLog(const TableSource& source) {
    struct Kind {
        ImportFormat format;
        bool isJson;
        QRegularExpression mark;
        Rows (*rows)(Bytes, const QString&);
    };

    const auto mark = [](const char* pattern) {
        return QRegularExpression(pattern, QRegularExpression::MultilineOption);
    };
    static const std::array<Kind, 7> kinds{{
        {ImportFormat::Pbs, false, mark(R"(^\d\d/\d\d/\d{4} \d\d:\d\d:\d\d;[A-Za-z];[^;\n]+;\s*[\w. ]+[=:])"),
         pbsLogRows},
        {ImportFormat::Pbs, true, mark(R"re("pbs_(?:version|server)"\s*:)re"), pbsJsonRows},
        {ImportFormat::Kubernetes, true, mark(R"re("kind"\s*:\s*"Pod(?:List)?")re"), kubernetesRows},
        {ImportFormat::Sreport, false, mark(R"(^(?:Usage|Time) reported in )"), sreportRows},
        {ImportFormat::NvidiaSmi, false, mark(R"(^# ?(?:Date +)?(?:Time +)?gpu +(?!pid)(?:\w+ +)*sm\b)"),
         dmonRows},
        {ImportFormat::NvidiaSmi, false, mark(R"(^\| NVIDIA-SMI \d)"), smiScreenRows},
        {ImportFormat::Requests, true,
         mark(R"re("(?:start_time|starting_at)"\s*:[^\[\]{}]*"results?"\s*:\s*\[)re"), usageBucketRows},
    }};
    if (!source.openText) {
        return std::nullopt;
    }
    const QString start = QString::fromUtf8(source.openText({})->take(1 << 14));
    for (const Kind& kind : kinds) {
        if (kind.isJson == static_cast<bool>(source.openJson) && start.contains(kind.mark)) {
            const auto open = [source, rows = kind.rows](const ProgressReport& report) {
                return rows(source.openText(report), source.name);
            };
            return ConvertedLog{kind.format,
                                {.name = source.name, .isPart = source.isPart, .openRows = open}};
        }
    }
    return std::nullopt;
}

} // namespace waterline
