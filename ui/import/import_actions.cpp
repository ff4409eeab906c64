#include "ui/import/import_actions.h"

#include "ui/import/import_dialog.h"

#include <QMimeData>
#include <QUrl>

namespace waterline {

std::optional<Scenario> importUsage(QWidget* parent, const std::optional<Scenario>& scenario,
                                    const QStringList& paths) {
    ImportDialog dialog(ImportPurpose::Usage, scenario, parent);
    dialog.read(paths);
    return dialog.exec() == QDialog::Accepted ? dialog.scenario() : std::nullopt;
}

std::vector<Offer> importPriceList(QWidget* parent, const QStringList& paths) {
    ImportDialog dialog(ImportPurpose::PriceList, {}, parent);
    dialog.read(paths);
    return dialog.exec() == QDialog::Accepted ? dialog.offers() : std::vector<Offer>();
}

QStringList droppedPaths(const QMimeData& dropped) {
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace waterline
