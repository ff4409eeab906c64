#pragma once

#include "ui/import/import_reading.h"
#include "ui/import/side_form.h"

#include <map>

namespace waterline {

/// How the files were read, with every guess open to correction and every open question asked.
class ReadingForm : public SideForm {
    Q_OBJECT

public:
    explicit ReadingForm(QWidget* parent = nullptr);

    void showReading(const ImportReading& reading);

signals:
    void corrected(const waterline::ImportOptions& options);

private:
    using Entries = QList<std::pair<QString, QVariant>>;
    using Correction = std::function<void(ImportOptions&, const QVariant&)>;

    void addChoice(const QString& name, const QString& label, const Entries& entries, const QVariant& chosen,
                   const Correction& correct);
    void addQuestions(const ImportReading& reading);
    void addUnknownInstances(const ImportReading& reading);
    void addFormat(const ImportPreview& preview);
    void addColumns(const ImportPreview& preview);
    void addTimeZone(const ImportReading& reading);
    void addSpellings(const ImportReading& reading, bool isAsked);

    ImportOptions m_options;
    QStringList m_currencies;
    std::map<QString, OpenQuestion> m_asked; ///< so that an answer can be changed
};

} // namespace waterline
