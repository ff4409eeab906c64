#pragma once

#include "core/io/import/gpu_instances.h"
#include "core/io/import/import_run.h"

#include <unordered_map>

namespace waterline {

/// What a line of a bill is for, as far as its words tell.
struct ChargeSubject {
    enum class Kind {
        Other,
        GpuTime,
        GpuHost,    ///< the processors and memory of a GPU machine, which Google bills apart
        PlainHost,  ///< those of a machine to which a GPU may be attached
        GpuFee,     ///< pays for hours that other lines show at no cost: a Capacity Block or a dedicated host
        GpuPromise, ///< Google's fee for committed GPUs, which other lines show in use
        IdleGpu,    ///< reserved capacity that was paid for and not used
        Egress,
        Storage,
    };

    Kind kind = Kind::Other;
    GpuInstance instance;
    double hoursPerUnit = 1;
    QString label;
    quint64 labelHash = 0;
    bool namesGpu = false;
    std::string gpu; ///< `instance.gpu`, as PartNames takes it
};

/// Works out each wording once: a bill of millions of lines has a few thousand.
class ChargeSubjects {
public:
    explicit ChargeSubjects(const ImportRun& run) : m_run(run) {}

    /// Lasts until the next call. The first words name the charge. An empty unit is taken for hours.
    [[nodiscard]] const ChargeSubject& of(std::initializer_list<std::string_view> words,
                                          std::string_view unit, bool isStorageService);
    /// Of a line that is no use of anything, such as tax.
    [[nodiscard]] const ChargeSubject& named(std::string_view label) { return of({label}, "-none", false); }

private:
    const ImportRun& m_run;
    std::unordered_map<std::string, ChargeSubject> m_known;
    std::string m_key;
};

/// The size in Azure's JSON of details: {"ServiceType": "Standard_NC6"}.
[[nodiscard]] std::string_view azureServiceType(std::string_view details);

} // namespace waterline
