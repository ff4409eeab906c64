#pragma once

#include "core/io/import/import_result.h"

#include <unordered_map>

namespace waterline {

/// Numbers the pairs of a kind of GPU and a team as they come.
class PartNames {
public:
    /// Past `mostParts`, further teams are taken together.
    [[nodiscard]] int indexOf(std::string_view gpu, std::string_view team);
    /// A part for each, with these hours and nothing in them.
    [[nodiscard]] std::vector<UsagePart> blankParts(const HourlySeries& blank) const;
    [[nodiscard]] int count() const { return static_cast<int>(m_names.size()); }

private:
    std::unordered_map<std::string, int> m_indices;
    std::vector<std::pair<QString, QString>> m_names;
    std::string m_key;
};

/// Puts the parts that have any use into the result, and names its main GPU.
void setParts(ImportResult& result, std::vector<UsagePart> parts);
/// The kinds of GPU or the teams among the parts, the largest first.
[[nodiscard]] QStringList namesOfParts(const ImportResult& result, QString UsagePart::* name);

} // namespace waterline
