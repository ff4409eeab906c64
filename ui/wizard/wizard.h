#pragma once

#include "core/scenario/scenario.h"

#include <QDialog>

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace waterline {

class EstimatePanel;
class Library;
class ScenarioDraft;
class WizardPage;

/// Six short pages that edit one draft, beside a running estimate. Once it is accepted, `scenario()` is
/// valid.
class Wizard : public QDialog {
    Q_OBJECT

public:
    enum class Page { Workloads, Cloud, OnPremises, Dedicated, Finance, Review };

    /// Without a scenario it starts a new one. The library keeps the user's own quotes.
    explicit Wizard(Library& library, std::optional<Scenario> scenario = {}, QWidget* parent = nullptr);

    [[nodiscard]] const Scenario& scenario() const;
    void showPage(Page page);
    [[nodiscard]] Page page() const;

    /// The draft, the page and any text that was not yet taken, for after a crash.
    [[nodiscard]] QByteArray saveState() const;
    /// Throws InputError, and changes nothing, if the state cannot be read.
    void restoreState(const QByteArray& state);

    /// Stays open, at the field, if something is wrong or missing.
    void accept() override;
    /// Asks first if anything was changed.
    void reject() override;

signals:
    /// `saveState` would now give something new.
    void stateChanged();

private:
    void addPages(Library& library);
    [[nodiscard]] QLayout* makeButtons();
    [[nodiscard]] WizardPage& pageAt(int index) const;
    void goForward();
    /// Goes to the first problem on these pages, if they have one.
    bool showFirstProblem(Page first, Page last);
    void keyPressEvent(QKeyEvent* event) override;

    Scenario m_opened;
    ScenarioDraft* m_draft;
    QTabBar* m_steps;
    QStackedWidget* m_pages;
    EstimatePanel* m_estimate;
    QPushButton* m_back = nullptr;
    QPushButton* m_next = nullptr;
};

} // namespace waterline
