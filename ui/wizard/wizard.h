#pragma once

#include "core/scenario/scenario.h"

#include <QDialog>

#include <memory>

namespace waterline {

class Library;

/// Six short pages that edit one draft, beside a running estimate. Once it is accepted, `scenario()` is
/// valid.
class Wizard : public QDialog {
    Q_OBJECT

public:
    enum class Page { Workloads, Cloud, OnPremises, Dedicated, Finance, Review };

    /// Without a scenario it starts a new one. The library keeps the user's own quotes.
    explicit Wizard(Library& library, std::optional<Scenario> scenario = {}, QWidget* parent = nullptr);
    ~Wizard() override;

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
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace waterline
