#pragma once

#include "core/io/measurements/nccl_log.h"
#include "ui/common/card.h"
#include "ui/document/document.h"

class QPushButton;

namespace waterline {

class JobRunner;
class Notice;
class SupplyPicker;
class TableView;

/// Opens nccl-tests output or an NCCL debug log, diagnoses it against a supply's fabric, and can calibrate
/// that fabric with it.
class DiagnosisView : public Card {
public:
    explicit DiagnosisView(Document& document);

    void present();

private:
    void read(const QString& name, const std::function<NcclLog()>& reader);
    void showFindings(const Cluster& node);
    void calibrate();
    void chooseLogsGpu();

    Document& m_document;
    std::optional<NcclLog> m_log;
    QString m_logName;
    JobRunner* m_reader;
    SupplyPicker* m_supply;
    QPushButton* m_calibrate;
    Notice* m_status;
    QVBoxLayout* m_findings;
    TableView* m_comparison;
};

} // namespace waterline
