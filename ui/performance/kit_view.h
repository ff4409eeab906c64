#pragma once

#include "core/analysis/training_study.h"
#include "ui/common/card.h"

class QLineEdit;
class QPlainTextEdit;

namespace waterline {

class SupplyPicker;

/// The validation kit for a chosen supply, as text to copy.
class KitView : public Card {
public:
    KitView();

    void present(TrainingStudy study);

private:
    void writeKit();

    std::optional<TrainingStudy> m_study;
    SupplyPicker* m_supply;
    QLineEdit* m_model = nullptr;
    QLineEdit* m_script = nullptr;
    QLineEdit* m_firstHost = nullptr;
    QLineEdit* m_hostFile = nullptr;
    QLineEdit* m_interface = nullptr;
    QPlainTextEdit* m_text;
};

} // namespace waterline
