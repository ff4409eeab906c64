#include "ui/library/scenario_list.h"

#include "core/base/tr.h"
#include "ui/common/messages.h"
#include "ui/common/notice.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/history/comparison.h"
#include "ui/library/library_model.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QShortcut>
#include <QTableView>

namespace waterline {

ScenarioList::ScenarioList(Library& library, QWidget* parent)
    : Card({}, parent), m_library(library), m_model(new LibraryModel(this)),
      m_search(named(new QLineEdit, "librarySearch", Tr::tr("Search"))),
      m_tag(new ChoiceBox("libraryTag", Tr::tr("Tag"))),
      m_shelf(new ChoiceBox("libraryShelf", Tr::tr("Show"))),
      m_view(named(new QTableView, "scenarioList", Tr::tr("Saved scenarios"))), m_count(mutedLabel()),
      m_undoNotice(named(new Notice, "deletedNotice", Tr::tr("Deleted"))) {
    body()->addLayout(makeFilters());
    body()->addWidget(m_undoNotice);
    body()->addWidget(m_view, 1);
    body()->addLayout(makeActions());
    setUpView();

    QPushButton* undo = makeButton(Tr::tr("Undo"), "undoDelete");
    m_undoNotice->addWidget(undo);
    connect(undo, &QPushButton::clicked, this, [this] { perform(&ScenarioList::undoRemoval); });
}

QLayout* ScenarioList::makeFilters() {
    m_search->setPlaceholderText(Tr::tr("Search names, tags, notes and verdicts"));
    m_search->setClearButtonEnabled(true);
    m_shelf->addItems({Tr::tr("Saved scenarios"), Tr::tr("Deleted scenarios")});
    connect(m_search, &QLineEdit::textChanged, this, &ScenarioList::applyFilter);
    connect(m_tag, &QComboBox::currentIndexChanged, this, &ScenarioList::applyFilter);
    connect(m_shelf, &QComboBox::currentIndexChanged, this, &ScenarioList::libraryChanged);
    new QShortcut(QKeySequence::Find, this, [this] { m_search->setFocus(); });
    auto* row = new QHBoxLayout;
    row->addWidget(m_search, 3);
    row->addWidget(m_tag, 1);
    row->addWidget(m_shelf, 1);
    return row;
}

void ScenarioList::setUpView() {
    m_view->setModel(m_model);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setTabKeyNavigation(false);
    m_view->setShowGrid(false);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 12);
    QHeaderView* header = m_view->horizontalHeader();
    header->setHighlightSections(false);
    header->setSortIndicator(LibraryModel::Saved, Qt::DescendingOrder);
    const int letter = fontMetrics().averageCharWidth();
    header->setDefaultSectionSize(13 * letter);
    header->resizeSection(LibraryModel::Name, 30 * letter);
    header->resizeSection(LibraryModel::Tags, 16 * letter);
    header->resizeSection(LibraryModel::Saved, 16 * letter);
    header->setSectionResizeMode(LibraryModel::Verdict, QHeaderView::Stretch);
    m_view->setSortingEnabled(true);

    connect(m_model, &QAbstractItemModel::modelReset, this, &ScenarioList::selectWanted);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        m_wanted.clear();
        std::ranges::transform(selection(), std::back_inserter(m_wanted), &LibraryEntry::id);
        enableActions();
    });
}

QLayout* ScenarioList::makeActions() {
    auto* row = new QHBoxLayout;
    const auto add = [this, row](const QString& text, const char* name, auto action, Action rule) {
        rule.button = makeButton(text, name);
        connect(rule.button, &QPushButton::clicked, this, [this, action] { perform(action); });
        row->addWidget(rule.button);
        m_actions.push_back(rule);
        return rule.button;
    };
    const auto bind = [this](const QKeySequence& keys, QPushButton* button) {
        new QShortcut(keys, m_view, button, &QPushButton::click, Qt::WidgetShortcut);
    };
    constexpr size_t any = std::numeric_limits<size_t>::max();
    QPushButton* opener = add(Tr::tr("Open"), "openScenario", &ScenarioList::open, {});
    connect(m_view, &QTableView::doubleClicked, opener, &QPushButton::click);
    bind(Qt::Key_Return, opener);
    bind(Qt::Key_Enter, opener);
    add(Tr::tr("Compare…"), "compareScenarios", &ScenarioList::compare, {.fewest = 2, .most = mostCompared});
    add(Tr::tr("Duplicate"), "duplicateScenario", &ScenarioList::duplicate, {});
    bind(Qt::Key_F2, add(Tr::tr("Rename…"), "renameScenario", &ScenarioList::rename, {}));
    add(Tr::tr("Tags…"), "tagScenario", &ScenarioList::editTags, {});
    add(Tr::tr("Export with history…"), "shareScenario", &ScenarioList::share, {});
    bind(QKeySequence::Delete, add(Tr::tr("Delete"), "deleteScenario", &ScenarioList::remove, {.most = any}));
    add(Tr::tr("Bring back"), "undeleteScenario", &ScenarioList::undelete,
        {.shelf = Shelf::Deleted, .most = any});
    add(Tr::tr("Erase for good…"), "purgeScenario", &ScenarioList::purge,
        {.shelf = Shelf::Deleted, .most = any});
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(m_count, 1);
    return row;
}

bool ScenarioList::reload() {
    std::vector<LibraryEntry> entries = m_library.entries(shelf());
    const bool hasAny =
        !entries.empty() || shelf() == Shelf::Deleted || !m_library.entries(Shelf::Deleted).empty();
    m_model->setEntries(std::move(entries));
    {
        const QSignalBlocker quiet(m_tag);
        const QVariant chosen = m_tag->currentData();
        m_tag->clear();
        m_tag->addItem(Tr::tr("All tags"));
        for (const QString& tag : m_model->tags()) {
            m_tag->addItem(tag, tag);
        }
        m_tag->setCurrentIndex(std::max(0, m_tag->findData(chosen)));
    }
    applyFilter();
    enableActions();
    return hasAny;
}

Shelf ScenarioList::shelf() const {
    return m_shelf->currentIndex() == 0 ? Shelf::Current : Shelf::Deleted;
}

ScenarioList::Selection ScenarioList::selection() const {
    Selection entries;
    for (const QModelIndex& index : m_view->selectionModel()->selectedRows()) {
        entries.push_back(m_model->entry(index.row()));
    }
    return entries;
}

void ScenarioList::selectWanted() {
    QItemSelection rows;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (m_wanted.contains(m_model->entry(row).id)) {
            rows.select(m_model->index(row, 0), m_model->index(row, 0));
        }
    }
    if (!rows.isEmpty()) {
        m_view->selectionModel()->setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
        m_view->selectionModel()->select(rows,
                                         QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    enableActions();
}

void ScenarioList::applyFilter() {
    m_model->setFilter(m_search->text(), m_tag->currentData().toString());
}

void ScenarioList::enableActions() {
    const auto selected = static_cast<size_t>(m_view->selectionModel()->selectedRows().size());
    for (const Action& action : m_actions) {
        action.button->setVisible(action.shelf == shelf());
        action.button->setEnabled(action.shelf == shelf() && selected >= action.fewest &&
                                  selected <= action.most);
    }
    m_count->setText(selected == 1 && m_model->rowCount() > 1 && shelf() == Shelf::Current
                         ? Tr::tr("Select two to four to compare them.")
                         : Tr::tr("%n scenario(s)", nullptr, m_model->rowCount()));
}

void ScenarioList::perform(void (ScenarioList::*action)(const Selection&)) {
    runOrShowError(this, Tr::tr("That did not work."), [&] { (this->*action)(selection()); });
    emit libraryChanged();
}

} // namespace waterline
