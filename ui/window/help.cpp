#include "ui/window/help.h"

#include "core/base/tr.h"
#include "core/base/version.h"
#include "ui/common/card.h"
#include "ui/common/messages.h"
#include "ui/common/table_view.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/window/glossary.h"

#include <QAction>
#include <QDialog>
#include <QLineEdit>

namespace waterline {
namespace {

Table shortcutsTable(const QWidget& window) {
    Table table{.title = Tr::tr("Keyboard"), .textColumns = 2};
    for (const QAction* action : window.findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
        if (!action->shortcut().isEmpty()) {
            table.rows.push_back(
                {{action->shortcut().toString(QKeySequence::NativeText), action->iconText()}});
        }
    }
    return table;
}

Table rowsContaining(Table table, const QString& query) {
    std::erase_if(table.rows, [&query](const TableRow& row) {
        return std::ranges::none_of(row.cells, [&query](const Cell& cell) {
            return cell.text.contains(query.trimmed(), Qt::CaseInsensitive);
        });
    });
    if (table.rows.empty()) {
        table.note = Tr::tr("Nothing here matches your search.");
    }
    return table;
}

void addHelpTopic(QVBoxLayout& page, QLineEdit& search, const QString& name, const Table& table) {
    auto* card = new Card;
    auto* view = new TableView(name);
    view->setTable(table);
    card->body()->addWidget(view);
    page.addWidget(card);
    QObject::connect(&search, &QLineEdit::textChanged, view,
                     [view, table](const QString& query) { view->setTable(rowsContaining(table, query)); });
}

QDialog* makeHelpDialog(QWidget* window) {
    auto* dialog = new QDialog(window);
    dialog->setObjectName("help");
    dialog->setWindowTitle(Tr::tr("Help and glossary"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(760, 600);
    auto* search = named(new QLineEdit, "helpSearch", Tr::tr("Search the help"));
    search->setPlaceholderText(search->accessibleName());

    auto* topics = new QWidget;
    auto* page = new QVBoxLayout(topics);
    page->setContentsMargins({});
    page->setSpacing(spacing::large);
    addHelpTopic(*page, *search, "firstSteps", firstStepsTable());
    addHelpTopic(*page, *search, "glossary", glossaryTable());
    addHelpTopic(*page, *search, "shortcuts", shortcutsTable(*window));
    page->addStretch();

    QPushButton* close = makeButton(Tr::tr("Close"), "closeHelp");
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    auto* column = new QVBoxLayout(dialog);
    column->setSpacing(spacing::large);
    column->addWidget(search);
    column->addWidget(scrollable(topics), 1);
    column->addWidget(close, 0, Qt::AlignRight);
    return dialog;
}

} // namespace

void showHelp(QWidget* window) {
    auto* dialog = window->findChild<QDialog*>("help");
    if (dialog == nullptr || dialog->isHidden()) {
        dialog = makeHelpDialog(window);
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

void showAbout(QWidget* window) {
    const QStringList paragraphs{
        Tr::tr("Waterline tells a company where to run its AI workloads. It works offline, and your data "
               "stays on this computer."),
        Tr::tr("Catalogue prices carry their source and date. Check them against a quote before you sign."),
        Tr::tr("It uses Qt %1 under the GNU LGPL version 3, and Qt Charts under the GNU GPL version 3. "
               "Whoever passes this program on must keep to the GPL, or hold a commercial Qt licence.")
            .arg(QString::fromLatin1(qVersion())),
        Tr::tr("The German and French texts were translated by a language model.")};
    showInformation(window, "Waterline " + programVersion(), paragraphs.join("\n\n"));
}

} // namespace waterline
