#include "ui/prices/prices_dialog.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/store/price_effects.h"
#include "ui/common/card.h"
#include "ui/common/messages.h"
#include "ui/common/table_view.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/import/import_actions.h"

#include <QCheckBox>
#include <QDateEdit>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QHash>
#include <QLineEdit>
#include <QSignalBlocker>
#include <QSize>
#include <QTabWidget>

#include <algorithm>

namespace waterline {

namespace {

enum PricesPage { ChangesPage, EffectsPage, UnusedPage, TokensPage, KeptPage, SourcesPage };

QWidget* feedSources() {
    auto* card = new Card;
    card->body()->addWidget(plainLabel(Tr::tr(
        "Waterline uses no network. Download any of these files in your browser, and drop them here.")));
    for (const FeedInfo& info : feedFormats()) {
        QLabel* address = mutedLabel(info.address);
        address->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        card->body()->addWidget(headingLabel(info.label));
        card->body()->addWidget(address);
    }
    card->body()->addStretch();
    return card;
}

} // namespace

PricesDialog::PricesDialog(Library& library, bool hasScenario, QWidget* parent)
    : QDialog(parent), m_library(library), m_notice(new Notice),
      m_tabs(named(new QTabWidget, "pricesPages", Tr::tr("What was found"))),
      m_search(named(new QLineEdit, "searchTokenPrices", Tr::tr("Search for a model"))) {
    named(this, "pricesDialog", Tr::tr("Update prices"))->setWindowTitle(Tr::tr("Update prices"));
    setAcceptDrops(true);
    m_notice->setObjectName("pricesNotice");
    m_search->setPlaceholderText(m_search->accessibleName());
    m_tabs->setDocumentMode(true);
    QPushButton* use = makeButton(Tr::tr("Use for the scenario's hosted API"), "useTokenPrice");
    QPushButton* remove = makeButton(Tr::tr("Remove"), "removePriceSheet");
    m_changes = addTablePage("priceChanges", Tr::tr("What changed"));
    m_effects = addTablePage("priceEffects", Tr::tr("Saved scenarios"));
    m_unused = addTablePage("unusedPrices", Tr::tr("Doubted or unusable"));
    m_tokens = addTablePage("tokenPrices", Tr::tr("Hosted APIs"), {m_search, use});
    m_sheets = addTablePage("keptPrices", Tr::tr("In the library"), {remove});
    m_tabs->addTab(feedSources(), Tr::tr("Where to get the files"));
    use->setEnabled(hasScenario);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(spacing::page, spacing::large, spacing::page, spacing::large);
    layout->setSpacing(spacing::medium);
    layout->addWidget(titleLabel(windowTitle()));
    layout->addWidget(m_notice);
    layout->addWidget(m_tabs, 1);
    layout->addLayout(makeFooter());

    connect(m_search, &QLineEdit::textChanged, this, &PricesDialog::showTokens);
    connect(use, &QPushButton::clicked, this, [this] {
        if (const int row = m_tokens->grid()->currentIndex().row();
            row >= 0 && row < std::ssize(m_shownTokens)) {
            const auto& [price, provenance] = m_shownTokens[static_cast<std::size_t>(row)];
            emit tokenPriceChosen(price, provenance);
            m_notice->setTone(Tone::Good);
            m_notice->setText(Tr::tr("The scenario's hosted API now has the prices of %1.").arg(price.model));
        }
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        const int row = m_sheets->grid()->currentIndex().row();
        if (row >= 0 && row < std::ssize(m_kept) &&
            runOrShowError(
                this, Tr::tr("The prices could not be changed."),
                [&] { m_library.removePriceSheet(m_kept[static_cast<std::size_t>(row)]); })) {
            emit pricesChanged();
            showKept();
            startReading();
        }
    });
    for (JobRunner* runner : {&m_reader, &m_planner}) {
        connect(runner, &JobRunner::failed, this, [this](const QString& message) {
            m_notice->setTone(Tone::Error);
            m_notice->setText(message.left(1000));
        });
    }
    showKept();
    showReviews();
    resize(QSize(1140, 720).boundedTo(screen()->availableSize() - QSize(40, 50)));
}

TableView* PricesDialog::addTablePage(const QString& name, const QString& title,
                                      const QList<QWidget*>& below) {
    auto* view = new TableView(name);
    view->setScrolls(true);
    view->setTitleShown(false);
    auto* card = new Card;
    card->body()->addWidget(view, 1);
    auto* row = new QHBoxLayout;
    for (QWidget* widget : below) {
        row->addWidget(widget);
    }
    row->addStretch();
    card->body()->addLayout(row);
    m_tabs->addTab(card, title);
    return view;
}

QLayout* PricesDialog::makeFooter() {
    QPushButton* choose = makeButton(Tr::tr("Choose files…"), "chooseFeeds");
    m_dateLabel = plainLabel(Tr::tr("Downloaded on"));
    m_dateLabel->setWordWrap(false);
    m_date = named(new QDateEdit, "feedDate", m_dateLabel->text());
    m_date->setDisplayFormat("yyyy-MM-dd");
    m_date->setMaximumDate(QDate::currentDate());
    m_date->setKeyboardTracking(false);
    m_takesDoubted = named(new QCheckBox(Tr::tr("Take the doubted prices too")), "takeDoubted",
                           Tr::tr("Take the doubted prices too"));
    m_keep = makePrimary(makeButton(Tr::tr("Keep the prices in the library"), "keepPrices"));
    QPushButton* close = makeButton(Tr::tr("Close"), "closePrices");
    connect(choose, &QPushButton::clicked, this,
            [this] { read(QFileDialog::getOpenFileNames(this, windowTitle())); });
    connect(m_date, &QDateEdit::dateChanged, this, [this](QDate date) {
        m_chosenDate = date;
        startReading();
    });
    connect(m_takesDoubted, &QCheckBox::toggled, this, &PricesDialog::showReviews);
    connect(m_keep, &QPushButton::clicked, this, &PricesDialog::keep);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* footer = new QHBoxLayout;
    for (QWidget* widget : QList<QWidget*>{choose, m_dateLabel, m_date, m_takesDoubted}) {
        footer->addWidget(widget);
    }
    footer->addStretch();
    footer->addWidget(close);
    footer->addWidget(m_keep);
    return footer;
}

void PricesDialog::read(const QStringList& paths) {
    if (!paths.isEmpty()) {
        m_paths = paths;
        m_chosenDate.reset();
        startReading();
    }
}

void PricesDialog::startReading() {
    m_reviews.clear();
    showReviews();
    m_reader.start(
        [paths = m_paths, date = m_chosenDate.value_or(QDate()),
         catalog = withPrices(builtInCatalog(), m_kept)](Progress& progress) {
            std::vector<PriceReview> reviews;
            for (const QString& path : paths) {
                progress.throwIfCancelled();
                reviews.push_back(reviewPrices(readPriceFeed(path, date), *catalog));
            }
            return reviews;
        },
        [this](const std::vector<PriceReview>& reviews) {
            m_reviews = reviews;
            showReviews();
        });
}

std::vector<PriceSheet> PricesDialog::newSheets() const {
    std::vector<PriceSheet> sheets;
    for (const PriceReview& review : m_reviews) {
        if (PriceSheet sheet = review.sheet(m_takesDoubted->isChecked());
            !sheet.prices.empty() || !sheet.tokens.empty()) {
            sheets.push_back(std::move(sheet));
        }
    }
    return sheets;
}

void PricesDialog::showReviews() {
    QStringList lines;
    bool hasDoubted = false;
    QDate undated;
    for (const PriceReview& review : m_reviews) {
        lines << describePriceReview(review) << review.feed.warnings;
        hasDoubted = hasDoubted || std::ranges::count(review.changes, OfferRepricing::Status::Doubted,
                                                      &OfferRepricing::status) > 0;
        undated = review.feed.isDated ? undated : review.feed.date;
    }
    m_notice->setTone(Tone::Information);
    m_notice->setText(lines.mid(0, 8).join('\n'));
    m_takesDoubted->setVisible(hasDoubted);
    m_dateLabel->setVisible(undated.isValid() || m_chosenDate);
    m_date->setVisible(undated.isValid() || m_chosenDate);
    if (undated.isValid()) {
        const QSignalBlocker quiet(m_date);
        m_date->setDate(undated);
    }
    m_changes->setTable(priceChangesTable(m_reviews));
    m_unused->setTable(unusedPricesTable(m_reviews));
    m_tabs->setTabVisible(ChangesPage, !m_changes->table().rows.empty());
    m_tabs->setTabVisible(UnusedPage, !m_unused->table().rows.empty());
    showTokens();

    const std::vector<PriceSheet> sheets = newSheets();
    m_keep->setEnabled(!sheets.empty());
    const bool pricesGpus =
        std::ranges::any_of(sheets, [](const PriceSheet& sheet) { return !sheet.prices.empty(); });
    m_tabs->setTabVisible(EffectsPage, pricesGpus);
    m_tabs->setCurrentIndex(m_tabs->isTabVisible(ChangesPage) ? ChangesPage
                                                              : (sheets.empty() ? SourcesPage : TokensPage));
    m_planner.cancel();
    if (pricesGpus) {
        m_effects->setTable({.note = Tr::tr("Comparing…")});
        // A library belongs to one thread, so the worker opens its own.
        m_planner.start(
            [path = m_library.path(), sheets](Progress& progress) {
                Library library(path);
                return priceEffects(library, catalogOfLibrary(library), catalogOfLibrary(library, sheets),
                                    progress);
            },
            [this](const std::vector<PriceEffect>& effects) {
                m_effects->setTable(effects.empty() ? Table{.note = Tr::tr("No saved scenario is affected.")}
                                                    : priceEffectsTable(effects));
                if (const auto changed =
                        static_cast<int>(std::ranges::count_if(effects, &PriceEffect::changesAdvice));
                    changed > 0) {
                    m_notice->setTone(Tone::Warning);
                    m_notice->setText(
                        m_notice->text() + '\n' +
                        Tr::tr("The advice changes in %n saved scenario(s).", nullptr, changed));
                }
            });
    }
}

void PricesDialog::showKept() {
    runOrShowError(this, Tr::tr("The library's prices could not be read."),
                   [this] { m_kept = m_library.priceSheets(); });
    Table table{.title = Tr::tr("In the library"),
                .headers = {Tr::tr("Date"), Tr::tr("Source"), Tr::tr("Prices")},
                .textColumns = 2};
    for (const PriceSheet& sheet : m_kept) {
        table.rows.push_back(
            {{formatDate(sheet.date), sheet.source,
              quantityCell(static_cast<double>(sheet.prices.size() + sheet.tokens.size()))}});
    }
    m_sheets->setTable(table);
    m_tabs->setTabVisible(KeptPage, !m_kept.empty());
}

void PricesDialog::showTokens() {
    std::vector<PriceSheet> sheets = m_kept;
    std::ranges::copy(newSheets(), std::back_inserter(sheets));
    QHash<QString, TokenPrice> before;
    for (const auto& [price, provenance] : latestTokenPrices(m_kept)) {
        before.insert(price.model, price);
    }
    m_shownTokens = latestTokenPrices(sheets);
    m_tabs->setTabVisible(TokensPage, !m_shownTokens.empty());
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    std::erase_if(m_shownTokens, [&](const auto& entry) {
        return std::ranges::any_of(words, [&](const QString& word) {
            return !entry.first.model.contains(word, Qt::CaseInsensitive);
        });
    });
    Table table{
        .title = Tr::tr("Hosted APIs"),
        .headers = {Tr::tr("Model"), Tr::tr("Date"), Tr::tr("Price of input"), Tr::tr("Price of output")},
        .textColumns = 2,
        .note = Tr::tr("Prices are for a million tokens.")};
    for (const auto& [price, provenance] : m_shownTokens) {
        const TokenPrice earlier = before.value(price.model, price);
        const auto cell = [](Money now, Money was) {
            return Cell((now == was ? QString() : formatPrice(was, "USD") + " → ") + formatPrice(now, "USD"),
                        now.amount);
        };
        table.rows.push_back({{price.model, provenance.asOf, cell(price.input, earlier.input),
                               cell(price.output, earlier.output)}});
    }
    m_tokens->setTable(table);
}

void PricesDialog::keep() {
    m_planner.cancel();
    if (runOrShowError(this, Tr::tr("The prices could not be changed."),
                       [this] { m_library.addPriceSheets(newSheets()); })) {
        emit pricesChanged();
        m_paths.clear();
        m_chosenDate.reset();
        m_reviews.clear();
        showKept();
        showReviews();
        m_tabs->setCurrentIndex(KeptPage);
        m_notice->setTone(Tone::Good);
        m_notice->setText(
            Tr::tr("The prices are kept in the library.") + ' ' +
            Tr::tr("New scenarios use them. To move a saved one to them, reprice it in the History tab."));
    }
}

void PricesDialog::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPaths(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void PricesDialog::dropEvent(QDropEvent* event) {
    read(droppedPaths(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace waterline
