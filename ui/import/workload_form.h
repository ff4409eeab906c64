#pragma once

#include "core/io/import/import_adoption.h"
#include "ui/import/import_reading.h"
#include "ui/import/side_form.h"

namespace waterline {

/// What the import is to become: its name, which quantity is the demand, the GPU and the period.
class WorkloadForm : public SideForm {
    Q_OBJECT

public:
    explicit WorkloadForm(const std::optional<Scenario>& scenario, QWidget* parent = nullptr);

    /// A result of the same files keeps what was chosen for the last one.
    void showResult(const ImportReading& reading);
    [[nodiscard]] const ImportChoices& choices() const { return m_choices; }

signals:
    void changed();

private:
    void addName();
    void addMeanings();
    void addPeak();
    void addGpus();
    void addGpu(const QString& kind);
    void addSplit();
    void addCommitments();
    void addRequestSize();
    void addWait(const QString& whyNoQueue);
    void addPeriod();
    void addRatePaid();
    /// The first hour of each day of the result, then its end.
    [[nodiscard]] QList<int> dayStarts() const;

    QStringList m_workloadNames;
    QString m_referenceGpu; ///< empty while the scenario is free to take the file's
    std::shared_ptr<const ImportResult> m_result;
    ImportChoices m_choices;
};

} // namespace waterline
