#include "ui/report/export_form.h"

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "ui/common/notice.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

#include <algorithm>
#include <utility>

namespace waterline {
namespace {

constexpr int briefChoice = 1;

} // namespace

ExportForm::ExportForm(QWidget* parent)
    : QWidget(parent), m_length(named(new QComboBox, "length", Tr::tr("Length"))),
      m_paper(named(new QComboBox, "paper", Tr::tr("Paper"))),
      m_company(named(new QLineEdit, "company", Tr::tr("Company"))),
      m_author(named(new QLineEdit, "author", Tr::tr("Author"))),
      m_comment(named(new QPlainTextEdit, "comment", Tr::tr("Comment"))),
      m_removeLogo(makeButton(Tr::tr("Remove"), "removeLogo")), m_logoError(new Notice(Tone::Error)),
      m_sections(new QWidget) {
    m_length->addItems({Tr::tr("Full report"), Tr::tr("Board paper")});
    m_paper->addItem("A4", "a4");
    m_paper->addItem(Tr::tr("US Letter"), "letter");
    m_comment->setTabChangesFocus(true);
    m_comment->setFixedHeight(4 * fontMetrics().height());
    m_logoError->setObjectName("logoError");

    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, spacing::medium, 0);
    form->addRow(Tr::tr("Length"), m_length);
    form->addRow(Tr::tr("Paper"), m_paper);
    form->addRow(Tr::tr("Company"), m_company);
    form->addRow(Tr::tr("Author"), m_author);
    form->addRow(Tr::tr("Logo"), logoRow());
    form->addRow(m_logoError);
    form->addRow(Tr::tr("Comment"), m_comment);
    form->addRow(m_sections);

    const QSettings stored;
    const int storedPaper = m_paper->findData(stored.value("report/paper"));
    m_paper->setCurrentIndex(storedPaper >= 0 ? storedPaper : static_cast<int>(localPaper()));
    for (QLineEdit* field : {m_company, m_author}) {
        field->setMaxLength(ReportSettings::longestName);
        field->setText(stored.value("report/" + field->objectName()).toString());
        connect(field, &QLineEdit::textChanged, this, &ExportForm::changed);
    }
    setLogo(stored.value("report/logo").toString());
    connect(m_length, &QComboBox::currentIndexChanged, this, [this] {
        m_sections->setEnabled(!wantsBrief());
        emit changed();
    });
    connect(m_paper, &QComboBox::currentIndexChanged, this, &ExportForm::changed);
    connect(m_comment, &QPlainTextEdit::textChanged, this, &ExportForm::changed);
}

QLayout* ExportForm::logoRow() {
    QPushButton* choose = makeButton(Tr::tr("Choose…"), "chooseLogo");
    choose->setAccessibleName(Tr::tr("Choose a logo"));
    m_removeLogo->setAccessibleName(Tr::tr("Remove the logo"));
    m_removeLogo->setEnabled(false);
    connect(choose, &QPushButton::clicked, this, &ExportForm::chooseLogo);
    connect(m_removeLogo, &QPushButton::clicked, this, [this] { setLogo({}); });
    auto* row = new QHBoxLayout;
    row->addWidget(choose);
    row->addWidget(m_removeLogo);
    row->addStretch();
    return row;
}

void ExportForm::offerSections(const Report& report) {
    auto* column = new QVBoxLayout(m_sections);
    column->setContentsMargins(0, spacing::medium, 0, 0);
    column->setSpacing(spacing::small);
    column->addWidget(headingLabel(Tr::tr("Sections")));
    QWidget* previous = m_comment;
    for (const ReportSection& section : report.sections) {
        if (section.kind == ReportSection::Kind::BoardPage) {
            continue;
        }
        auto* box =
            named(new QCheckBox(withoutMnemonic(section.title)), "section:" + section.key, section.title);
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, &ExportForm::changed);
        column->addWidget(box);
        setTabOrder(std::exchange(previous, box), box);
        m_sectionBoxes << box;
    }
    column->addStretch();
    static_cast<QFormLayout*>(layout())->setRowVisible(
        m_length, std::ranges::any_of(report.sections, &ReportSection::isSummary));
}

bool ExportForm::wantsBrief() const {
    return m_length->currentIndex() == briefChoice;
}

Report ExportForm::chosenFrom(Report report) const {
    std::vector<ReportSection> offered = std::exchange(report.sections, {});
    for (auto box = m_sectionBoxes.begin(); ReportSection& section : offered) {
        const bool hasBox = section.kind != ReportSection::Kind::BoardPage && box != m_sectionBoxes.end();
        const bool isTicked = hasBox && (*box)->isChecked();
        box += hasBox ? 1 : 0;
        if (wantsBrief() ? section.kind != ReportSection::Kind::Chapter : isTicked) {
            report.sections.push_back(std::move(section));
        }
    }
    return report;
}

ReportSettings ExportForm::settings() const {
    return {.paper = static_cast<Paper>(m_paper->currentIndex()),
            .company = m_company->text().trimmed(),
            .author = m_author->text().trimmed(),
            .comment = m_comment->toPlainText().left(ReportSettings::longestComment),
            .logo = m_logo};
}

QString ExportForm::problem() const {
    if (m_comment->toPlainText().size() > ReportSettings::longestComment) {
        return Tr::tr("The comment is longer than the limit of %1 characters.")
            .arg(formatNumber(ReportSettings::longestComment));
    }
    if (!wantsBrief() && std::ranges::none_of(m_sectionBoxes, &QCheckBox::isChecked)) {
        return Tr::tr("Choose at least one section.");
    }
    return {};
}

void ExportForm::remember() const {
    QSettings stored;
    stored.setValue("report/paper", m_paper->currentData());
    stored.setValue("report/company", m_company->text());
    stored.setValue("report/author", m_author->text());
    stored.setValue("report/logo", m_logoPath);
}

void ExportForm::chooseLogo() {
    auto* dialog = new QFileDialog(this, Tr::tr("Choose a logo"), {},
                                   Tr::tr("Pictures") + " (*.png *.jpg *.jpeg *.svg)");
    dialog->setObjectName("logoFileDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &ExportForm::setLogo);
    dialog->open();
}

void ExportForm::setLogo(const QString& path) {
    try {
        m_logo = path.isEmpty() ? QImage() : readLogo(path);
    } catch (const Error& error) {
        m_logoError->setText(error.message());
        return;
    }
    m_logoPath = path;
    m_logoError->setText({});
    m_removeLogo->setEnabled(!path.isEmpty());
    emit changed();
}

} // namespace waterline
