#include "ui/common/flat_style.h"

#include "ui/common/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace waterline {
namespace {

constexpr int controlRadius = 5;

bool has(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

bool hasKeyboardFocus(const QStyleOption& option) {
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    return widget != nullptr && widget->property("primary").toBool() && has(option, QStyle::State_Enabled);
}

void paintButton(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const ThemeColors& colors = themeColors();
    const bool pressed = has(option, QStyle::State_Sunken) || has(option, QStyle::State_On);
    const bool hovered = has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool flat = (button != nullptr && button->features.testFlag(QStyleOptionButton::Flat)) ||
                      has(option, QStyle::State_AutoRaise);
    QColor fill = flat ? QColor(Qt::transparent) : colors.surface;
    QColor outline = flat ? QColor(Qt::transparent) : colors.controlBorder;
    if (isPrimary(option, widget)) {
        fill = outline = colors.accent.darker(pressed || hovered ? 115 : 100);
    } else if (pressed) {
        fill = tinted(colors.accent, 0.14F);
        outline = tinted(colors.accent, 0.5F);
    } else if (hovered) {
        fill = colors.hover;
    }
    paintBox(painter, option.rect, fill, outline, controlRadius);
}

void paintField(QPainter& painter, const QStyleOption& option, const QColor& fill) {
    const ThemeColors& colors = themeColors();
    const QColor resting = has(option, QStyle::State_Enabled) ? colors.controlBorder : colors.border;
    paintBox(painter, option.rect, fill, has(option, QStyle::State_HasFocus) ? colors.accent : resting,
             controlRadius);
}

void paintStroke(QPainter& painter, const QPolygonF& points, const QColor& color) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

void paintChoiceMark(QPainter& painter, const QStyleOption& option, bool round) {
    const ThemeColors& colors = themeColors();
    const bool on = !has(option, QStyle::State_Off);
    const QColor active = has(option, QStyle::State_Enabled) ? colors.accent : colors.controlBorder;
    const QRect box = option.rect;
    paintBox(painter, box, on ? active : colors.surface, on ? active : tinted(colors.text, 0.5F),
             round ? box.width() / 2 : 3);
    const QPointF centre = QRectF(box).center();
    if (on && round) {
        paintBox(painter, box.adjusted(4, 4, -4, -4), colors.onAccent, Qt::transparent, box.width() / 2 - 4);
    } else if (has(option, QStyle::State_NoChange)) {
        paintStroke(painter, QPolygonF({QPointF(-3, 0), QPointF(3, 0)}).translated(centre), colors.onAccent);
    } else if (on) {
        paintStroke(painter, QPolygonF({{-3.3, 0.2}, {-1, 2.6}, {3.3, -2.4}}).translated(centre),
                    colors.onAccent);
    }
}

void paintTab(QPainter& painter, const QStyleOption& option) {
    if (has(option, QStyle::State_Selected) || has(option, QStyle::State_MouseOver)) {
        const QRect line(option.rect.left() + 4, option.rect.bottom() - 1, option.rect.width() - 8, 2);
        painter.fillRect(line, has(option, QStyle::State_Selected) ? themeColors().accent
                                                                   : themeColors().controlBorder);
    }
}

void paintRule(QPainter& painter, const QRect& rect, int y) {
    painter.fillRect(QRect(rect.left(), y, rect.width(), 1), themeColors().border);
}

void paintSlider(QPainter& painter, const QStyleOption& option, QRect handle) {
    handle.setRect(handle.left(), option.rect.top() + (option.rect.height() - handle.width()) / 2,
                   handle.width(), handle.width());
    const ThemeColors& colors = themeColors();
    const QColor active = has(option, QStyle::State_Enabled) ? colors.accent : colors.controlBorder;
    QRect track(option.rect.left() + 1, handle.center().y() - 1, option.rect.width() - 2, 4);
    paintBox(painter, track, tinted(colors.text, 0.16F), Qt::transparent, 2);
    track.setRight(handle.center().x());
    paintBox(painter, track, active, Qt::transparent, 2);
    paintBox(painter, handle, active, Qt::transparent, handle.width() / 2);
    const int ring = has(option, QStyle::State_HasFocus) ? 5 : 2;
    paintBox(painter, handle.adjusted(ring, ring, -ring, -ring), colors.surface, Qt::transparent,
             handle.width() / 2 - ring);
}

QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    const bool horizontal = bar.orientation == Qt::Horizontal;
    const int length = horizontal ? bar.rect.width() : bar.rect.height();
    const double visible = bar.pageStep / std::max(1.0, 0.0 + bar.maximum - bar.minimum + bar.pageStep);
    const int handle = std::min(length, std::max(28, static_cast<int>(length * visible)));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - handle, bar.upsideDown);
    const auto span = [&](int from, int size) {
        return horizontal ? QRect(from, 0, size, bar.rect.height()) : QRect(0, from, bar.rect.width(), size);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSlider:
        return span(start, handle);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + handle, length - start - handle);
    default:
        return {};
    }
}

} // namespace

void paintBox(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& outline, int radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const double inset = outline.alpha() == 0 ? 0 : 0.5;
    painter.setPen(outline.alpha() == 0 ? QPen(Qt::NoPen) : QPen(outline));
    painter.setBrush(fill.alpha() == 0 ? QBrush() : QBrush(fill));
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (widget->inherits("QScrollBar")) {
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false); // Only the handle is drawn.
    }
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool) {
        paintButton(*painter, *option, widget);
    } else if (element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0) {
        paintField(*painter, *option, option->palette.base().color());
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
        paintChoiceMark(*painter, *option, element == PE_IndicatorRadioButton);
    } else if (element == PE_FrameFocusRect) {
        if (has(*option, State_KeyboardFocusChange)) {
            paintBox(*painter, option->rect, Qt::transparent,
                     isPrimary(*option, widget) ? themeColors().onAccent : themeColors().accent, 3);
        }
    } else if (element == PE_FrameTabWidget) {
        paintRule(*painter, option->rect, option->rect.top() + 1);
    } else if (element == PE_FrameTabBarBase) {
        paintRule(*painter, option->rect, option->rect.bottom());
    } else if (element == PE_Frame) {
        paintBox(*painter, option->rect, Qt::transparent,
                 hasKeyboardFocus(*option) ? themeColors().accent : themeColors().border, 0);
    } else if (element == PE_FrameGroupBox) {
        paintBox(*painter, option->rect, Qt::transparent, themeColors().border, spacing::cornerRadius);
    } else if (element != PE_FrameStatusBarItem && element != PE_PanelScrollAreaCorner) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const ThemeColors& colors = themeColors();
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* progress = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_PushButtonLabel && button != nullptr && isPrimary(*option, widget)) {
        QStyleOptionButton label = *button;
        label.palette.setColor(QPalette::ButtonText, colors.onAccent);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        paintTab(*painter, *option);
    } else if (element == CE_TabBarTabLabel && tab != nullptr) {
        QStyleOptionTab label = *tab;
        label.palette.setColor(QPalette::WindowText,
                               has(*tab, State_Selected) ? colors.text : colors.mutedText);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, colors.surface);
        paintRule(*painter, option->rect, option->rect.bottom());
    } else if (element == CE_ProgressBarGroove) {
        paintBox(*painter, option->rect, colors.border, Qt::transparent, 3);
    } else if (element == CE_ProgressBarContents && progress != nullptr &&
               progress->maximum > progress->minimum) {
        QRect done = option->rect;
        done.setWidth(
            sliderPositionFromValue(progress->minimum, progress->maximum, progress->progress, done.width()));
        paintBox(*painter, done, colors.accent, Qt::transparent, 3);
    } else if (element != CE_Splitter) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_Slider && slider != nullptr && slider->orientation == Qt::Horizontal) {
        paintSlider(*painter, *option, subControlRect(control, option, SC_SliderHandle, widget));
    } else if (control == CC_ScrollBar && slider != nullptr) {
        paintBox(*painter, scrollBarPart(*slider, SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
                 tinted(themeColors().text, has(*option, State_MouseOver) ? 0.5F : 0.3F), Qt::transparent, 3);
    } else if (control == CC_ComboBox) {
        paintField(*painter, *option, option->palette.base().color());
        const QPointF centre = QRectF(subControlRect(control, option, SC_ComboBoxArrow, widget)).center();
        paintStroke(*painter, QPolygonF({{-4.5, -1.5}, {-1, 2}, {2.5, -1.5}}).translated(centre),
                    themeColors().mutedText);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int controlHeight =
        std::max(size.height(), option == nullptr ? 0 : option->fontMetrics.height() + 11);
    switch (type) {
    case CT_PushButton:
        return {std::max(size.width(), contents.width() + 24), controlHeight};
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_ToolButton:
    case CT_HeaderSection:
        return {size.width() + 4, controlHeight};
    case CT_ItemViewItem:
        return {size.width(), size.height() + 6};
    case CT_TabBarTab:
        return {size.width(), controlHeight + 4};
    default:
        return size;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    return control == CC_ScrollBar && bar != nullptr
               ? scrollBarPart(*bar, part)
               : QProxyStyle::subControlRect(control, option, part, widget);
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const bool isField = element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0;
    return isField ? rect.adjusted(3, 0, -3, 0) : rect;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_SliderLength:
    case PM_SliderControlThickness:
        return 16;
    case PM_SliderThickness:
        return 18;
    case PM_FocusFrameHMargin:
        return widget != nullptr && widget->inherits("QAbstractItemView")
                   ? 6
                   : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_TabBarTabHSpace:
        return 20;
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_Table_GridLineColor:
        return static_cast<int>(themeColors().border.rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

} // namespace waterline
