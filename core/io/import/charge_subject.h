#pragma once

#include "core/io/import/gpu_instances.h"

#include <initializer_list>
#include <string>
#include <unordered_map>

namespace waterline {

/// What a line of a bill is for, as far as its words tell.
struct ChargeSubject {
    enum class Kind {
        Other,
        GpuTime,
        GpuHost, ///< the processors and memory of a GPU machine, which Google bills apart
        IdleGpu, ///< reserved capacity that was paid for and not used
        Egress,
        Storage,
    };

    Kind kind = Kind::Other;
    GpuInstance instance;
    double hoursPerUnit = 1;
};

/// Works out each wording once: a bill of millions of lines has a few thousand.
class ChargeSubjects {
public:
    explicit ChargeSubjects(QMap<QString, double> instanceGpus) : m_instanceGpus(std::move(instanceGpus)) {}

    /// Lasts until the next call. An empty unit is taken for hours.
    [[nodiscard]] const ChargeSubject& of(std::initializer_list<std::string_view> words,
                                          std::string_view unit, bool isStorageService);

private:
    QMap<QString, double> m_instanceGpus;
    std::unordered_map<std::string, ChargeSubject> m_known;
    std::string m_key;
};

/// The size in Azure's JSON of details: {"ServiceType": "Standard_NC6"}.
[[nodiscard]] std::string_view azureServiceType(std::string_view details);

} // namespace waterline
