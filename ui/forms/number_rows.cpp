#include "ui/forms/number_rows.h"

#include "core/base/tr.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/form_parts.h"
#include "ui/forms/number_field.h"

#include <QGridLayout>
#include <QLineEdit>

namespace waterline {

NumberRows::NumberRows(const QString& name, const QString& addText, QWidget* parent)
    : QWidget(parent), m_name(name), m_layout(new QVBoxLayout(this)) {
    QPushButton* add = makeButton(addText, name);
    m_layout->setContentsMargins({});
    m_layout->addWidget(add, 0, Qt::AlignLeft);
    setFocusProxy(add);
    connect(add, &QPushButton::clicked, this, &NumberRows::rowWanted);
}

void NumberRows::setRows(const std::vector<Column>& columns, const Rows& rows) {
    if (rows.size() != m_fields.size()) {
        rebuild(columns, rows.size());
    }
    for (qsizetype row = 0; row < rows.size(); ++row) {
        for (qsizetype column = 0; column < std::ssize(columns); ++column) {
            m_fields[row][column]->setFormat(columns[column].format);
            m_fields[row][column]->setValue(rows[row][column]);
        }
    }
}

NumberRows::Rows NumberRows::rows() const {
    Rows typed;
    for (const QList<NumberField*>& row : m_fields) {
        typed.emplace_back();
        for (const NumberField* field : row) {
            typed.last() << field->value().value_or(0);
        }
    }
    return typed;
}

void NumberRows::rebuild(const std::vector<Column>& columns, qsizetype rowCount) {
    retire(m_table);
    m_fields.clear();
    m_table = new QWidget;
    const int count = static_cast<int>(columns.size());
    auto* grid = new QGridLayout(m_table);
    grid->setContentsMargins({});
    grid->setSpacing(spacing::small);
    grid->setColumnStretch(count + 1, 1);
    for (int column = 0; column < count && rowCount > 0; ++column) {
        grid->addWidget(mutedLabel(columns[column].heading), 0, column);
    }
    for (int row = 0; row < rowCount; ++row) {
        const QString rowName = m_name + '.' + QString::number(row);
        m_fields.emplace_back();
        for (int column = 0; column < count; ++column) {
            auto* field = new NumberField(rowName + '.' + QString::number(column),
                                          columns[column].heading + ' ' + QString::number(row + 1), {});
            field->lineEdit()->setFixedWidth(
                fontMetrics().horizontalAdvance("0") *
                (columns[column].format.kind == NumberFormat::Kind::Month ? 11 : 24 / count));
            grid->addWidget(field, row + 1, column, Qt::AlignTop);
            connect(field, &NumberField::edited, this, [this] { emit edited(rows()); });
            m_fields.last() << field;
        }
        QToolButton* remove = quietButton(Tr::tr("Remove"), rowName + ".remove");
        remove->setAccessibleName(Tr::tr("Remove row %1").arg(row + 1));
        grid->addWidget(remove, row + 1, count, Qt::AlignTop);
        connect(remove, &QToolButton::clicked, this, [this, row] {
            Rows remaining = rows();
            remaining.removeAt(row);
            setFocus();
            emit edited(remaining);
        });
    }
    m_layout->insertWidget(0, m_table);
    m_table->setVisible(rowCount > 0);
    tabInLayoutOrder(*window());
}

} // namespace waterline
