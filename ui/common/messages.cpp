#include "ui/common/messages.h"

#include "core/base/progress.h"
#include "core/base/tr.h"
#include "ui/common/widgets.h"

#include <QMessageBox>

namespace waterline {
namespace {

void fillBox(QMessageBox& box, QMessageBox::Icon icon, const QString& headline, const QString& detail) {
    box.setObjectName("message");
    box.setWindowTitle(QCoreApplication::applicationName());
    box.setIcon(icon);
    // The informative text ignores the format in Qt 6.4, so both parts go in the main text.
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? headline : headline + "\n\n" + detail);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
}

void openBox(QWidget* parent, QMessageBox::Icon icon, const QString& headline, const QString& detail) {
    auto* box = new QMessageBox(parent);
    fillBox(*box, icon, headline, detail);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

void showError(QWidget* parent, const QString& headline, const QString& detail) {
    openBox(parent, QMessageBox::Warning, headline, detail);
}

void showInformation(QWidget* parent, const QString& headline, const QString& detail) {
    openBox(parent, QMessageBox::Information, headline, detail);
}

bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& action) {
    QMessageBox box(parent);
    fillBox(box, QMessageBox::Question, question, detail);
    QPushButton* yes = makePrimary(box.addButton(action, QMessageBox::AcceptRole));
    yes->setObjectName("confirm");
    box.addButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

bool runOrShowError(QWidget* parent, const QString& headline, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Cancelled&) {
        return false;
    } catch (const std::exception&) {
        showError(parent, headline, currentErrorMessage());
        return false;
    }
}

QString currentErrorMessage() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return Tr::tr("There is not enough memory.");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
}

} // namespace waterline
