#include "ui/forms/folded_section.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/form_parts.h"

#include <QToolButton>

#include <utility>

namespace waterline {

FoldedSection::FoldedSection(const QString& name, const QString& heading,
                             std::function<void(QVBoxLayout&)> build, QWidget* parent)
    : QWidget(parent), m_heading(heading), m_build(std::move(build)),
      m_button(named(new QToolButton(this), name, heading)), m_content(new QWidget(this)) {
    setObjectName(name + ".section");
    m_button->setAutoRaise(true);
    m_button->setArrowType(Qt::RightArrow);
    m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_button->setFont(scaledFont(1, QFont::Medium));
    setSummary({});
    m_content->hide();

    auto* contentLayout = new QVBoxLayout(m_content);
    contentLayout->setContentsMargins(0, spacing::small, 0, spacing::medium);
    contentLayout->setSpacing(spacing::medium);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_button, 0, Qt::AlignLeft);
    layout->addWidget(m_content);

    connect(m_button, &QToolButton::clicked, this, [this] { setOpen(!isOpen()); });
}

void FoldedSection::setOpen(bool open) {
    if (open == isOpen()) {
        return;
    }
    if (m_build) {
        std::exchange(m_build, {})(content());
        tabInLayoutOrder(*window());
    }
    m_button->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
    m_content->setVisible(open);
    emit toggled(open);
}

QVBoxLayout& FoldedSection::content() const {
    return *static_cast<QVBoxLayout*>(m_content->layout());
}

bool FoldedSection::isOpen() const {
    return !m_content->isHidden();
}

void unfoldAround(QWidget& widget) {
    for (QWidget* around = &widget; around; around = around->parentWidget()) {
        if (auto* section = qobject_cast<FoldedSection*>(around)) {
            section->setOpen(true);
        }
    }
}

void FoldedSection::setSummary(const QString& summary) {
    m_button->setText(withoutMnemonic(summary.isEmpty() ? m_heading : m_heading + "  ·  " + summary));
}

} // namespace waterline
