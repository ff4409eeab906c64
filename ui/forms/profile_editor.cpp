#include "core/base/tr.h"
#include "core/inputs/workload_templates.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/list_editors.h"
#include "ui/forms/number_field.h"

#include <QGridLayout>
#include <QLineEdit>

#include <algorithm>

namespace waterline {
namespace {

QString periodName(int length, int index, const Timeline& timeline) {
    if (length == 24) {
        return QString::asprintf("%02d:00", index);
    }
    if (length == 7) {
        return QLocale().dayName(index + 1, QLocale::ShortFormat);
    }
    return QLocale().standaloneMonthName(timeline.date(index).month(), QLocale::ShortFormat);
}

class ProfileEditor : public InputEditor {
public:
    ProfileEditor(const InputSpec& spec, const QString& name)
        : m_shapes(profileShapes(spec.listLength)), m_shape(new ChoiceBox(name, spec.label())),
          m_grid(new QWidget) {
        m_shapes.insert(m_shapes.begin(), {Tr::tr("Flat"), {}});
        for (const ProfileShape& shape : m_shapes) {
            m_shape->addItem(shape.label);
        }
        m_shape->addItem(Tr::tr("Your own"));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_shape);
        column->addWidget(m_grid);
        setFocusProxy(m_shape);
        addWeights(spec, name, *column);
        connect(m_shape, &QComboBox::activated, this, [this](int index) {
            emit edited(index < std::ssize(m_shapes) ? m_shapes[index].weights : typedWeights());
        });
    }

    void showInput(const Scenario& scenario, InputRef input) override {
        const auto weights = std::get<QList<double>>(inputValue(scenario, input));
        const auto shape = std::ranges::find(m_shapes, weights, &ProfileShape::weights);
        m_shape->setCurrentIndex(static_cast<int>(shape - m_shapes.begin()));
        m_grid->setVisible(!weights.isEmpty());
        for (qsizetype index = 0; index < m_weights.size(); ++index) {
            m_weights[index]->setValue(weights.value(index, 1));
            const QString period =
                periodName(input.spec->listLength, static_cast<int>(index), scenario.timeline());
            m_periods[index]->setText(period);
            m_weights[index]->lineEdit()->setAccessibleName(input.spec->label() + ", " + period);
        }
    }

    bool commit() override { return commitNumberFields(*this); }

private:
    void addWeights(const InputSpec& spec, const QString& name, QVBoxLayout& column) {
        const int columns = spec.listLength == 7 ? 7 : 6;
        auto* grid = new QGridLayout(m_grid);
        grid->setContentsMargins({});
        grid->setSpacing(spacing::small);
        grid->setColumnStretch(columns, 1);
        for (int index = 0; index < spec.listLength; ++index) {
            const QString period = periodName(spec.listLength, index, Timeline({}, 1, monthsPerYear));
            auto* field = new NumberField(name + '.' + QString::number(index), spec.label() + ", " + period,
                                          {.minimum = spec.minimum, .maximum = spec.maximum});
            field->lineEdit()->setFixedWidth(fontMetrics().horizontalAdvance("0") * (columns == 7 ? 5 : 6));
            m_periods << mutedLabel(period);
            grid->addWidget(m_periods.last(), index / columns * 2, index % columns);
            grid->addWidget(field, index / columns * 2 + 1, index % columns);
            column.addWidget(field->errorLabel());
            connect(field, &NumberField::edited, this, [this] { emit edited(typedWeights()); });
            m_weights << field;
        }
    }

    [[nodiscard]] QList<double> typedWeights() const {
        QList<double> weights;
        for (const NumberField* field : m_weights) {
            weights << field->value().value_or(1);
        }
        return weights;
    }

    std::vector<ProfileShape> m_shapes;
    ChoiceBox* m_shape;
    QWidget* m_grid;
    QList<NumberField*> m_weights;
    QList<QLabel*> m_periods;
};

} // namespace

InputEditor* makeProfileEditor(const InputSpec& spec, const QString& name) {
    return new ProfileEditor(spec, name);
}

} // namespace waterline
