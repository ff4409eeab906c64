#pragma once

#include "core/io/feeds/price_review.h"
#include "core/store/library.h"
#include "ui/common/job_runner.h"

#include <QDialog>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QLayout>
#include <QWidget>

class QCheckBox;
class QDateEdit;
class QLabel;
class QLineEdit;
class QPushButton;
class QTabWidget;

namespace waterline {

class Notice;
class TableView;

/// Reads price feeds, shows what they would change, and keeps them in the library.
class PricesDialog : public QDialog {
    Q_OBJECT

public:
    PricesDialog(Library& library, bool hasScenario, QWidget* parent = nullptr);

    void read(const QStringList& paths);
    [[nodiscard]] bool isBusy() const { return m_reader.isBusy() || m_planner.isBusy(); }

signals:
    /// The library has other prices now.
    void pricesChanged();
    void tokenPriceChosen(const waterline::TokenPrice& price, const waterline::Provenance& provenance);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    TableView* addTablePage(const QString& name, const QString& title, const QList<QWidget*>& below = {});
    QLayout* makeFooter();
    void startReading();
    void showReviews();
    void showKept();
    void showTokens();
    void keep();
    [[nodiscard]] std::vector<PriceSheet> newSheets() const;

    Library& m_library;
    QStringList m_paths;
    std::optional<QDate> m_chosenDate;
    std::vector<PriceReview> m_reviews;
    std::vector<PriceSheet> m_kept;
    std::vector<std::pair<TokenPrice, Provenance>> m_shownTokens;
    Notice* m_notice;
    QTabWidget* m_tabs;
    QLineEdit* m_search;
    TableView* m_changes = nullptr;
    TableView* m_effects = nullptr;
    TableView* m_unused = nullptr;
    TableView* m_tokens = nullptr;
    TableView* m_sheets = nullptr;
    QLabel* m_dateLabel = nullptr;
    QDateEdit* m_date = nullptr;
    QCheckBox* m_takesDoubted = nullptr;
    QPushButton* m_keep = nullptr;
    JobRunner m_reader;
    JobRunner m_planner;
};

} // namespace waterline
