#include "core/io/import/usage_parts.h"

#include "core/io/import/gpu_instances.h"
#include "core/io/table/cell_text.h"

#include <QHash>

#include <algorithm>

namespace waterline {

int PartNames::indexOf(std::string_view gpu, std::string_view team) {
    constexpr int mostWithTeams = 280;
    constexpr int mostParts = 300;
    m_key.assign(gpu).append("\n").append(team);
    if (const auto found = m_indices.find(m_key); found != m_indices.end()) {
        return found->second;
    }
    if (count() >= mostWithTeams && !team.empty()) {
        return indexOf(gpu, {});
    }
    if (count() >= mostParts && !gpu.empty()) {
        return indexOf({}, {});
    }
    const QString written = isMissingCell(gpu) ? QString() : shownCell(gpu);
    const QString known = catalogGpuNamed(written);
    const std::pair name(known.isEmpty() ? written : known,
                         isMissingCell(team) ? QString() : shownCell(team));
    const auto index = static_cast<int>(std::ranges::find(m_names, name) - m_names.begin());
    if (index == count()) {
        m_names.push_back(name);
    }
    return m_indices[m_key] = index;
}

std::vector<UsagePart> PartNames::blankParts(const HourlySeries& blank) const {
    std::vector<UsagePart> parts;
    parts.reserve(m_names.size());
    for (const auto& [gpu, team] : m_names) {
        parts.push_back({.gpu = gpu, .team = team, .hours = blank});
    }
    return parts;
}

void setParts(ImportResult& result, std::vector<UsagePart> parts) {
    std::erase_if(parts, [](const UsagePart& part) { return !(part.hours.total() > 0); });
    std::ranges::stable_sort(parts, std::greater(),
                             [](const UsagePart& part) { return std::pair(part.cost, part.hours.total()); });
    result.parts = std::move(parts);
    QStringList kinds = namesOfParts(result, &UsagePart::gpu);
    kinds.removeAll(QString());
    result.gpuModel = kinds.value(0, result.gpuModel);
    if (result.parts.size() == 1) {
        result.parts.clear();
    }
}

QStringList namesOfParts(const ImportResult& result, QString UsagePart::* name) {
    QStringList names;
    QHash<QString, std::pair<Money, double>> sizes;
    for (const UsagePart& part : result.parts) {
        names << part.*name;
        sizes[part.*name].first += part.cost;
        sizes[part.*name].second += part.hours.total();
    }
    names.removeDuplicates();
    std::stable_sort(names.begin(), names.end(),
                     [&](const QString& one, const QString& other) { return sizes[one] > sizes[other]; });
    return names;
}

} // namespace waterline
