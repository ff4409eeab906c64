#pragma once

#include "ui/forms/input_field.h"

class QVBoxLayout;

namespace waterline {

class FoldedSection;

/// Fields for some inputs of a draft: the main ones first, and the rest folded away by section.
class InputForm : public QWidget {
    Q_OBJECT

public:
    /// Which inputs show without unfolding anything.
    using IsMain = std::function<bool(const InputSpec&)>;

    /// Without `isMain`, those that are not for experts show. A fold is named `name`.SECTION_NUMBER;
    /// several lie within one named `name`.more.
    InputForm(ScenarioDraft& draft, const QString& name, const std::vector<InputRef>& inputs,
              const IsMain& isMain = {}, QWidget* parent = nullptr);

    /// Puts a row between the main fields and the folds.
    void addMainRow(QWidget* row);
    /// Unfolds the input if need be. Null if this form does not have it.
    InputField* reveal(InputRef input);

private:
    struct Fold {
        FoldedSection* section = nullptr;
        std::vector<InputRef> inputs;
    };

    void addFold(QVBoxLayout& column, const QString& name, const std::vector<InputRef>& inputs);
    void summariseFolds();

    ScenarioDraft& m_draft;
    QVBoxLayout* m_main;

    std::vector<Fold> m_folds;
};

/// The holder's inputs that pass the test.
[[nodiscard]] std::vector<InputRef> inputsWhere(const Scenario& scenario, Owner owner, int index,
                                                const std::function<bool(const InputSpec&)>& includes);

/// Takes the text of every field in the widget, folded or not. Returns the first that refuses it, unfolded,
/// or null.
[[nodiscard]] QWidget* commitFields(QWidget& container);

} // namespace waterline
