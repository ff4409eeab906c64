#include "ui/forms/offer_dialog.h"

#include "core/base/tr.h"
#include "core/catalog/gpus.h"
#include "core/catalog/quote.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/form_row.h"
#include "ui/forms/number_field.h"

#include <QDateEdit>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QVBoxLayout>

namespace waterline {
namespace {

NumberFormat countFormat(double maximum, const QString& unit = {}) {
    return {.kind = NumberFormat::Kind::Whole, .minimum = 1, .maximum = maximum, .unit = unit};
}

NumberFormat quotedPriceFormat(const QString& currency) {
    return {.kind = NumberFormat::Kind::Money, .maximum = 1e12, .currency = currency, .optional = true};
}

std::optional<double> asUsuallyQuoted(const Offer& offer, std::optional<Money> price) {
    return price ? std::optional(usualQuote(offer, *price).amount) : std::nullopt;
}

} // namespace

OfferDialog::OfferDialog(Offer offer, QWidget* parent)
    : QDialog(parent), m_offer(std::move(offer)), m_rows(new QVBoxLayout(this)) {
    setObjectName("offerDialog");
    setWindowTitle(Tr::tr("Your quote: %1").arg(offerKindLabel(m_offer.kind)));
    setMinimumWidth(fontMetrics().horizontalAdvance("0") * 68);
    m_rows->setSpacing(spacing::medium);

    addPrice();
    addHardware();
    addTerms();
    m_provider = addText("offer.provider", Tr::tr("Provider"), m_offer.provider);
    m_provider->setPlaceholderText(Tr::tr("Your quote"));
    m_product = addText("offer.product", Tr::tr("Product"), m_offer.product);
    m_date = named(new QDateEdit(m_offer.provenance.date().value_or(QDate::currentDate())), "offer.date",
                   Tr::tr("Date of the quote"));
    m_date->setDisplayFormat("yyyy-MM-dd");
    m_rows->addWidget(new FormRow(Tr::tr("Date of the quote"), m_date));
    m_note = addText("offer.note", Tr::tr("Note"), m_offer.note);
    showUnit();

    auto* buttons = new QDialogButtonBox(this);
    QPushButton* save = makePrimary(makeButton(Tr::tr("Save"), "offer.save"));
    buttons->addButton(save, QDialogButtonBox::AcceptRole);
    buttons->addButton(makeButton(Tr::tr("Cancel"), "offer.cancel"), QDialogButtonBox::RejectRole);
    save->setDefault(true);
    m_rows->addStretch();
    m_rows->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &OfferDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &OfferDialog::reject);
}

QLineEdit* OfferDialog::addText(const QString& name, const QString& label, const QString& text) {
    auto* edit = named(new QLineEdit(text), name, label);
    m_rows->addWidget(new FormRow(label, edit));
    return edit;
}

NumberField* OfferDialog::addNumber(const QString& name, const QString& label, const NumberFormat& format,
                                    std::optional<double> value) {
    auto* field = new NumberField(name, label, format);
    field->setValue(value);
    m_rows->addWidget(new FormRow(label, field));
    return field;
}

void OfferDialog::addPrice() {
    auto* price = new NumberField("offer.price", Tr::tr("Price"), quotedPriceFormat(m_offer.currency));
    price->setValue(asUsuallyQuoted(m_offer, m_offer.price));
    m_prices.emplace_back(price, &Offer::price);
    m_unit = new ChoiceBox("offer.unit", Tr::tr("What the price is for"));
    for (const QuoteUnit unit : quoteUnits(m_offer.kind)) {
        m_unit->addItem(quoteUnitLabel(unit), static_cast<int>(unit));
    }
    auto* row =
        new FormRow(m_offer.kind == OfferKind::Cloud ? Tr::tr("On-demand price") : Tr::tr("Price"), price);
    row->addTrailing(m_unit);
    m_rows->addWidget(row);
    connect(m_unit, &QComboBox::currentIndexChanged, this, &OfferDialog::showUnit);
    if (m_offer.kind == OfferKind::Cloud) {
        addFurtherPrice("offer.oneYear", Tr::tr("Committed for one year"), &Offer::oneYearPrice);
        addFurtherPrice("offer.threeYears", Tr::tr("Committed for three years"), &Offer::threeYearPrice);
        addFurtherPrice("offer.spot", Tr::tr("Spot price"), &Offer::spotPrice);
    }
}

void OfferDialog::addFurtherPrice(const QString& name, const QString& label,
                                  std::optional<Money> Offer::* member) {
    NumberField* field = addNumber(name, label, quotedPriceFormat(m_offer.currency),
                                   asUsuallyQuoted(m_offer, m_offer.*member));
    field->lineEdit()->setPlaceholderText(Tr::tr("not offered"));
    m_prices.emplace_back(field, member);
}

void OfferDialog::addHardware() {
    m_gpu = new ChoiceBox("offer.gpu", Tr::tr("GPU type"));
    for (const Gpu& gpu : catalogGpus()) {
        m_gpu->addItem(gpu.name, gpu.name);
    }
    if (!m_offer.gpu.isEmpty()) {
        if (!findGpu(m_offer.gpu)) {
            m_gpu->addItem(m_offer.gpu, m_offer.gpu);
        }
        m_gpu->select(m_offer.gpu);
    }
    m_rows->addWidget(new FormRow(Tr::tr("GPU type"), m_gpu));
    connect(addNumber("offer.gpusPerNode", Tr::tr("GPUs in a node"), countFormat(1024), m_offer.gpusPerNode),
            &NumberField::edited, this,
            [this](double gpus) { m_offer.gpusPerNode = static_cast<int>(gpus); });
}

void OfferDialog::addTerms() {
    if (m_offer.kind == OfferKind::Dedicated) {
        connect(
            addNumber("offer.term", Tr::tr("Term"), countFormat(120, Tr::tr("months")), m_offer.termMonths),
            &NumberField::edited, this,
            [this](double months) { m_offer.termMonths = static_cast<int>(months); });
        connect(addNumber("offer.minimum", Tr::tr("Smallest order"), countFormat(1e6, Tr::tr("GPUs")),
                          m_offer.minimumGpus),
                &NumberField::edited, this,
                [this](double gpus) { m_offer.minimumGpus = static_cast<int>(gpus); });
    }
    if (m_offer.kind != OfferKind::Server) {
        return;
    }
    const auto addPower = [this](const QString& name, const QString& label,
                                 std::optional<double> Offer::* member) {
        NumberField* field =
            addNumber(name, label, {.maximum = 1000, .unit = "kW", .optional = true}, m_offer.*member);
        field->lineEdit()->setPlaceholderText(Tr::tr("typical"));
        connect(field, &NumberField::edited, this, [this, member](double kw) { m_offer.*member = kw; });
        connect(field, &NumberField::cleared, this, [this, member] { (m_offer.*member).reset(); });
    };
    addPower("offer.maxKw", Tr::tr("Rated power"), &Offer::maxKw);
    addPower("offer.idleKw", Tr::tr("Power when idle"), &Offer::idleKw);
}

void OfferDialog::showUnit() {
    for (const auto& [field, member] : m_prices) {
        NumberFormat format = field->format();
        format.unit = member == &Offer::price ? QString() : m_unit->currentText();
        field->setFormat(format);
    }
}

void OfferDialog::readFields() {
    const auto unit = static_cast<QuoteUnit>(m_unit->currentData().toInt());
    const double factor = nodePriceFactor(m_offer.kind, unit, m_offer.gpusPerNode);
    for (const auto& [field, member] : m_prices) {
        m_offer.*member = field->value() ? std::optional(Money(*field->value() * factor)) : std::nullopt;
    }
    const QString provider = m_provider->text().simplified();
    m_offer.provider = provider.isEmpty() ? m_provider->placeholderText() : provider;
    m_offer.product = m_product->text().simplified();
    m_offer.note = m_note->text().trimmed();
    m_offer.gpu = m_gpu->currentData().toString();
    m_offer.isOwn = true;
    m_offer.estimatedFields.clear();
    m_offer.provenance = {m_offer.provider, m_date->date().toString(Qt::ISODate), Basis::Published};
    m_offer.commitmentProvenance = m_offer.provenance;
}

void OfferDialog::accept() {
    if (!commitNumberFields(*this)) {
        return;
    }
    const auto refuse = [](NumberField* field, const QString& message) {
        field->setError(message);
        field->setFocus();
    };
    if (NumberField* price = m_prices.front().first; !price->value()) {
        refuse(price, Tr::tr("Enter the price that you were quoted."));
    } else if (m_offer.idleKw && m_offer.maxKw && *m_offer.idleKw > *m_offer.maxKw) {
        refuse(findChild<NumberField*>("offer.idleKw.field"), Tr::tr("This is more than the rated power."));
    } else {
        readFields();
        QDialog::accept();
    }
}

} // namespace waterline
