#include "ui/common/table_grid.h"

#include "core/base/tr.h"
#include "ui/common/aligned_figures.h"
#include "ui/common/column_widths.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace waterline {
namespace {

constexpr int cellPadding = 8;
constexpr int rowPadding = 9;
constexpr int leastWrappedWidth = 110;
/// Longer tables are measured by this many of their rows.
constexpr int rowsMeasured = 200;

QFont emphasized(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

/// Figures line up on the right and never wrap. A score with its reason has a value too, but reads as text.
bool isFigure(const TableModel& model, const Cell& cell, int column) {
    return cell.value && model.alignment(column).testFlag(Qt::AlignRight);
}

class CellPainter : public QStyledItemDelegate {
public:
    explicit CellPainter(TableModel* model) : QStyledItemDelegate(model), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ThemeColors& colors = themeColors();
        const RowStyle style = m_model->table().rows[index.row()].style;
        const Cell& cell = m_model->cell(index.row(), index.column());
        const QRect& box = option.rect;
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(box, tinted(colors.accent, 0.14F));
        } else if (style == RowStyle::Heading) {
            painter->fillRect(box, colors.window);
        }
        if (index.row() > 0) {
            painter->fillRect(QRect(box.left(), box.top(), box.width(), 1),
                              style == RowStyle::Total ? colors.controlBorder : colors.hover);
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(colors.accent);
            painter->drawRect(box.adjusted(0, 0, -1, -1));
        }
        const bool isAction = m_model->isAction(index);
        const bool pointedAt = (isAction || cell.explain) && option.state.testFlag(QStyle::State_MouseOver);
        QFont font = style == RowStyle::Plain ? option.font : emphasized(option.font);
        if (pointedAt && !isFigure(*m_model, cell, index.column())) {
            font.setUnderline(true);
        }
        painter->setFont(font);
        painter->setPen(isAction || pointedAt ? colors.accent : colors.text);
        const QRect inner = box.adjusted(cellPadding, 0, -cellPadding, 0);
        const Qt::Alignment alignment = m_model->alignment(index.column());
        if (isFigure(*m_model, cell, index.column())) {
            drawAlignedFigure(*painter, inner, cell.text);
        } else if (!cell.text.isEmpty()) {
            painter->drawText(inner, alignment.toInt() | Qt::TextWordWrap, cell.text);
        }
    }

private:
    const TableModel* m_model;
};

class WrappingHeader : public QHeaderView {
public:
    explicit WrappingHeader(const TableModel* model) : QHeaderView(Qt::Horizontal), m_model(model) {
        setFont(scaledFont(0.93, QFont::Medium));
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(1);
    }

protected:
    void paintSection(QPainter* painter, const QRect& box, int column) const override {
        painter->fillRect(box, themeColors().surface);
        painter->fillRect(QRect(box.left(), box.bottom(), box.width(), 1), themeColors().controlBorder);
        painter->setPen(themeColors().mutedText);
        painter->setFont(font());
        const Qt::Alignment alignment =
            (m_model->alignment(column) & Qt::AlignHorizontal_Mask) | Qt::AlignBottom;
        painter->drawText(box.adjusted(cellPadding, 0, -cellPadding, -5),
                          alignment.toInt() | Qt::TextWordWrap, m_model->table().headers.value(column));
    }

private:
    const TableModel* m_model;
};

int widestWord(const QFontMetrics& metrics, const QString& text) {
    int widest = 0;
    for (const QString& word : text.split(' ')) {
        widest = std::max(widest, metrics.horizontalAdvance(word));
    }
    return widest;
}

int wrappedHeight(const QFontMetrics& metrics, const QString& text, int columnWidth) {
    return metrics.boundingRect(0, 0, columnWidth - 2 * cellPadding, 0, Qt::TextWordWrap, text).height();
}

} // namespace

TableGrid::TableGrid(QWidget* parent) : QTableView(parent), m_model(new TableModel(this)) {
    setHorizontalHeader(new WrappingHeader(m_model));
    setModel(m_model);
    setItemDelegate(new CellPainter(m_model));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setSelectionMode(ContiguousSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + rowPadding);
    setFitsRows(true);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (QApplication::keyboardModifiers() == Qt::NoModifier) {
            emit cellChosen(index.row(), index.column());
        }
    });
}

void TableGrid::setTable(Table table) {
    m_model->setTable(std::move(table));
    horizontalHeader()->setHidden(m_model->table().headers.join(QString()).isEmpty());
    measureColumns();
    arrangeCells();
}

void TableGrid::setFitsRows(bool fits) {
    m_fitsRows = fits;
    setVerticalScrollBarPolicy(fits ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setSizePolicy(QSizePolicy::Expanding, fits ? QSizePolicy::Fixed : QSizePolicy::Expanding);
}

void TableGrid::measureColumns() {
    const QFontMetrics metrics(emphasized(font()));
    const QFontMetrics headerMetrics = horizontalHeader()->fontMetrics();
    const int step = 1 + m_model->rowCount() / rowsMeasured;
    m_naturalWidths.clear();
    m_leastWidths.clear();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        // Measuring is slow, so only texts that could be the widest are measured.
        int widest = 0;
        int unbroken = 0;
        qsizetype longest = 0;
        for (int row = m_model->rowCount() - 1; row >= 0; row -= step) {
            const Cell& cell = m_model->cell(row, column);
            const bool figure = isFigure(*m_model, cell, column);
            if (figure ? cell.text.size() > longest : cell.text.size() * 3 > longest * 2) {
                const int width = figure ? alignedFigureWidth(metrics, cell.text)
                                         : metrics.horizontalAdvance(cell.text) + 1;
                longest = std::max(longest, cell.text.size());
                widest = std::max(widest, width);
                unbroken =
                    std::max(unbroken, figure || width < leastWrappedWidth
                                           ? width
                                           : std::max(leastWrappedWidth, widestWord(metrics, cell.text)));
            }
        }
        const QString header = table().headers.value(column);
        m_naturalWidths.push_back(std::max(widest, headerMetrics.horizontalAdvance(header) + 1) +
                                  2 * cellPadding);
        m_leastWidths.push_back(std::max(unbroken, widestWord(headerMetrics, header) + 1) + 2 * cellPadding);
    }
}

std::vector<int> TableGrid::sharedWidths(int available) const {
    std::vector<int> widths = m_leastWidths;
    const auto spare = [&] { return available - std::reduce(widths.begin(), widths.end()); };
    if (widths.empty() || spare() <= 0) {
        return widths;
    }
    // Short texts are served first, so that one long text does not make every label wrap.
    for (const int most : {available / 5, available}) {
        growColumns(widths, spare(), [&](size_t column) { return std::min(m_naturalWidths[column], most); });
    }
    const int each = spare() / static_cast<int>(widths.size());
    for (int& width : widths) {
        width += each;
    }
    widths.front() += spare();
    return widths;
}

int TableGrid::heightOfRow(int row) const {
    const QFontMetrics metrics(table().rows[row].style == RowStyle::Plain ? font() : emphasized(font()));
    int height = fontMetrics().height();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const Cell& cell = m_model->cell(row, column);
        if (!isFigure(*m_model, cell, column) &&
            (columnWidth(column) < m_naturalWidths[column] || cell.text.contains('\n'))) {
            height = std::max(height, wrappedHeight(metrics, cell.text, columnWidth(column)));
        }
    }
    return height + rowPadding;
}

void TableGrid::arrangeCells() {
    const std::vector<int> widths = sharedWidths(viewport()->width());
    int headerHeight = 0;
    for (int column = 0; column < std::ssize(widths); ++column) {
        setColumnWidth(column, widths[column]);
        headerHeight = std::max(headerHeight, wrappedHeight(horizontalHeader()->fontMetrics(),
                                                            table().headers.value(column), widths[column]));
    }
    headerHeight = horizontalHeader()->isHidden() ? 0 : headerHeight + rowPadding;
    if (horizontalHeader()->maximumHeight() != headerHeight) {
        horizontalHeader()->setFixedHeight(headerHeight);
        updateGeometries();
    }
    for (int row = 0; row < m_model->rowCount(); ++row) {
        setRowHeight(row, heightOfRow(row));
    }
    const bool scrolls = horizontalHeader()->length() > viewport()->width();
    const int height = headerHeight + verticalHeader()->length() +
                       (scrolls ? horizontalScrollBar()->sizeHint().height() : 0);
    if (std::exchange(m_contentHeight, height) != height) {
        updateGeometry();
    }
}

QSize TableGrid::sizeHint() const {
    return {320, m_fitsRows ? m_contentHeight : 240};
}

QSize TableGrid::minimumSizeHint() const {
    return {120, m_fitsRows ? m_contentHeight : 80};
}

void TableGrid::copy() const {
    Table selected;
    if (selectionModel()->hasSelection()) {
        const QItemSelectionRange range = selectionModel()->selection().first();
        for (int row = range.top(); row <= range.bottom(); ++row) {
            TableRow& copied = selected.rows.emplace_back();
            for (int column = range.left(); column <= range.right(); ++column) {
                copied.cells.push_back(m_model->cell(row, column));
            }
        }
    }
    QApplication::clipboard()->setText(spreadsheetText(selected.rows.empty() ? table() : selected));
}

void TableGrid::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        arrangeCells();
    }
}

void TableGrid::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
               currentIndex().isValid()) {
        emit cellChosen(currentIndex().row(), currentIndex().column());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TableGrid::mouseMoveEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->position().toPoint());
    const bool isLink = m_model->isAction(index) || m_model->cell(index.row(), index.column()).explain;
    viewport()->setCursor(isLink ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QTableView::mouseMoveEvent(event);
}

void TableGrid::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Copy"), this, &TableGrid::copy);
    menu->addAction(Tr::tr("Copy the whole table"), this,
                    [this] { QApplication::clipboard()->setText(spreadsheetText(table())); });
    menu->popup(event->globalPos());
}

} // namespace waterline
