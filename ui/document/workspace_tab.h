#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace waterline {

/// A view of the open scenario that does its work only while it is visible. Tabs are built when first
/// shown, and stay when another scenario is opened.
class WorkspaceTab : public QWidget {
    Q_OBJECT

public:
    enum class Pace {
        EveryMove,   ///< follows a slider, so `refresh` has a few milliseconds
        WhenSettled, ///< waits for the slider to be let go and for the planner
    };

    explicit WorkspaceTab(Document& document, Pace pace = Pace::EveryMove, QWidget* parent = nullptr);

    [[nodiscard]] Document& document() const { return m_document; }

protected:
    /// Shows `document().evaluation()`, which is not null here. The window reports whatever this throws.
    virtual void refresh() = 0;
    /// Asks for a refresh: now if the tab is visible, or else when it is next shown.
    void invalidate();

    /// Marks what it shows as out of date, while a worker makes the new figures.
    void setWorking(bool isWorking);
    void showEvent(QShowEvent* event) override;

private:
    void refreshIfDue();
    void showVeil();

    Document& m_document;
    Pace m_pace;
    bool m_isStale = true;
    bool m_isWorking = false;
    QWidget* m_veil = nullptr;
};

} // namespace waterline
