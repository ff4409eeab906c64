#include "core/io/import/gpu_instances.h"

#include "core/catalog/catalog.h"
#include "core/catalog/catalog_file.h"
#include "core/catalog/gpus.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace waterline {
namespace {

/// Azure writes one size as Standard_NC24ads_A100_v4, "NC24ads A100 v4" and NC24adsA100v4.
QString instanceKey(const QString& name) {
    static const QRegularExpression noise("^(?:standard_|ml\\.)|[^a-z0-9]");
    return name.toLower().remove(noise);
}

const QHash<QString, GpuInstance>& knownInstances() {
    static const QHash<QString, GpuInstance> instances = [] {
        QHash<QString, GpuInstance> read;
        for (const CatalogRow& row : readCatalogFile("gpu_instances")) {
            read[instanceKey(row.text("instance"))] = {row.text("instance"), row.text("gpu"),
                                                       row.required("gpu_count")};
        }
        read["nd96asra100v4"] = read["nd96asrv4"]; // its meter names the GPU, and its size does not
        return read;
    }();
    return instances;
}

} // namespace

namespace {

/// A GPU's name, taken apart.
struct GpuWords {
    QStringList chip;
    QString form;
    double memoryGb = 0;
};

GpuWords gpuWordsOf(const QString& name) {
    static const QRegularExpression form(R"(sxm\d?(?!\d*gb)|sxm|pci-?e|nvl(?!\d|ink))");
    static const QRegularExpression memory(
        R"((?<![a-z\d.])(\d{2,3}) ?g(?:i?b)?(?![a-z.])|(?<=[-_ ])([48]0)(?![a-z\d]))");
    static const QRegularExpression boundary(
        "[^a-z0-9]+|(?<=rtx)|(?<=rtxpro)|(?<=nvidia)|(?<=tesla)|(?<=\\dx)(?=[a-z])|(?<=00)(?=x\\d)");
    QString text = name.left(200).toLower();
    GpuWords words{.form = form.match(text).captured().remove('-').left(3)};
    const auto size = memory.match(text.replace(form, " "));
    words.memoryGb = (size.captured(1) + size.captured(2)).toDouble();
    words.chip = text.replace(memory, " ").split(boundary, Qt::SkipEmptyParts);
    return words;
}

QString bestCatalogGpu(const QString& name, bool mayDiffer) {
    static const QStringList filler{"server", "per", "gpu"};
    static const QRegularExpression otherCard("^(?:ada|quadro|maxq|max|wk|workstation|laptop|[1-7]g)$");
    const GpuWords wanted = gpuWordsOf(name);
    QString best;
    int bestScore = -1;
    for (const Gpu& gpu : builtInCatalog()->gpus) {
        if (gpu.name == name) {
            return name;
        }
        const GpuWords own = gpuWordsOf(gpu.name);
        if (!std::ranges::all_of(own.chip, [&](const QString& word) {
                return filler.contains(word) || wanted.chip.contains(word);
            })) {
            continue;
        }
        const bool formFits = wanted.form.isEmpty() || own.form.isEmpty() || wanted.form == own.form;
        const bool memoryFits = wanted.memoryGb == 0 || std::abs(wanted.memoryGb / gpu.memoryGb - 1) < 0.1;
        const bool isOtherCard = wanted.chip.filter(otherCard).size() > own.chip.filter(otherCard).size();
        // SXM is the commonest form, where the name gives none.
        const int score = (memoryFits ? 4 : 0) + (formFits ? 2 : 0) + (own.form == "sxm" ? 1 : 0);
        if ((mayDiffer || (formFits && memoryFits && !isOtherCard)) && score > bestScore) {
            best = gpu.name;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

QString catalogGpuNamed(const QString& name) {
    return bestCatalogGpu(name, false);
}

QString catalogGpuLike(const QString& name) {
    return bestCatalogGpu(name, true);
}

std::optional<GpuInstance> findGpuInstance(const QString& text, const QMap<QString, double>& given) {
    static const QRegularExpression named(
        "(?<![a-z0-9])(?:"
        R"((?:p|gr?|dl|trn|inf)\d[a-z0-9]*(?:-[a-z]+\d+)?\.(?:\d*x?large|metal(?:-\d+xl)?))" // AWS
        R"(|(?<!-)n(?:cc?|d|v|g)\d+[a-z]{0,6}?(?:[ _]?(?:[a-z]{1,2}\d+x?|ndr|xl|rtxpro\w+?)){0,3}[ _]?v\d)" // Azure
        R"(|(?<=standard_)n(?:cc?|d|v|g)\d+\w*|(?<!-)n[cdv](?:6|12|24)r?s?(?![\w-]))"
        R"(|a\d[a-z]?-[a-z]+gpu-\d+g|g[24]-standard-\d+)" // Google
        R"(|[bv]m\.gpu[\w.-]*\d)"                         // Oracle
        ")(?![a-z0-9])",
        QRegularExpression::CaseInsensitiveOption);
    const QString name = named.match(text).captured();
    const QString key = instanceKey(name);
    for (auto entry = given.begin(); entry != given.end(); ++entry) {
        if (name.isEmpty() ? text.contains(entry.key(), Qt::CaseInsensitive)
                           : instanceKey(entry.key()) == key) {
            return GpuInstance{name.isEmpty() ? entry.key() : name, knownInstances().value(key).gpu,
                               entry.value()};
        }
    }
    if (name.isEmpty()) {
        return std::nullopt;
    }
    return knownInstances().value(key, GpuInstance{.name = name});
}

} // namespace waterline
