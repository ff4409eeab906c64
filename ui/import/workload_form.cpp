#include "ui/import/workload_form.h"

#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/catalog/gpus.h"
#include "core/io/import/gpu_instances.h"
#include "core/io/import/import_tables.h"
#include "core/performance/typical_speed.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/number_field.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QRadioButton>

#include <algorithm>

namespace waterline {
namespace {

struct MeaningEntry {
    UsageMeaning meaning;
    QString name;
    QString label;
    QString help;
};

QList<MeaningEntry> meaningsOf(ImportKind kind) {
    using enum UsageMeaning;
    const MeaningEntry allocated{Allocated, "meaningAllocated", Tr::tr("Allocated"),
                                 Tr::tr("Held by a job or a team, busy or not. Hardware is bought by this.")};
    const MeaningEntry billed{Billed, "meaningBilled", Tr::tr("Billed"),
                              Tr::tr("Paid for, and taken as allocated.")};
    switch (kind) {
    case ImportKind::Activity:
        return {{Allocated, allocated.name, allocated.label,
                 Tr::tr("Every GPU in the log, busy or not. Hardware is bought by this.")},
                {Working, "meaningWorking", Tr::tr("In use"),
                 Tr::tr("Each GPU, in the hours in which it did any work.")},
                {Busy, "meaningBusy", Tr::tr("Busy"),
                 Tr::tr("Busy time alone. Too low unless jobs can share GPUs perfectly.")}};
    case ImportKind::Counts:
        return {allocated,
                billed,
                {Busy, "meaningBusy", Tr::tr("Busy"),
                 Tr::tr("Busy time, which is scaled up to allocated GPUs.")}};
    case ImportKind::Jobs:
        return {allocated};
    case ImportKind::Bill:
        return {billed};
    default:
        return {};
    }
}

} // namespace

WorkloadForm::WorkloadForm(const std::optional<Scenario>& scenario, QWidget* parent)
    : SideForm(Tr::tr("Workload"), parent) {
    if (scenario) {
        std::ranges::transform(scenario->workloads, std::back_inserter(m_workloadNames), &Workload::name);
        m_referenceGpu = !m_workloadNames.isEmpty() || scenario->isGiven("reference_gpu")
                             ? scenario->referenceGpu
                             : QString();
    }
}

void WorkloadForm::showResult(const ImportReading& reading) {
    std::shared_ptr<const ImportResult> result = reading.result;
    if (!m_result || m_result->sources != result->sources || m_result->kind() != result->kind()) {
        m_choices = {.name = result->sources.front().section(" › ", 0, 0).section('.', 0, 0).left(60),
                     .meaning = result->bill ? UsageMeaning::Billed : UsageMeaning::Allocated,
                     .gpu = catalogGpuLike(result->gpuModel),
                     // A rate that commitments have lowered is not a price that could be had on demand.
                     .usesRatePaid = result->bill && !result->bill->gpusUseCommitments &&
                                     m_workloadNames.isEmpty() &&
                                     !catalogGpuLike(result->gpuModel).isEmpty()};
    }
    if (!m_result || m_result->sources != result->sources || m_result->gpuModel != result->gpuModel) {
        m_choices.gpu = catalogGpuLike(result->gpuModel);
        m_choices.isGpuOpen = m_choices.gpu.isEmpty() && !result->gpuModel.isEmpty();
    }
    m_choices.monthsLeft.clear();
    m_choices.period.reset();
    m_choices.jobs = reading.jobs;
    m_result = std::move(result);
    startOver();
    addName();
    addMeanings();
    addPeak();
    addRequestSize();
    addGpus();
    addWait(reading.whyNoQueue);
    addSplit();
    addRatePaid();
    addCommitments();
    addPeriod();
    finishFields();
}

void WorkloadForm::addName() {
    auto* name = named(new QLineEdit(m_choices.name), "workloadName", Tr::tr("Name"));
    name->setMaxLength(200);
    name->setEnabled(!m_choices.replacesWorkload);
    connect(name, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_choices.name = text;
        emit changed();
    });
    if (!m_workloadNames.isEmpty()) {
        auto* target = new ChoiceBox("importTarget", Tr::tr("Add or replace"));
        target->addItem(Tr::tr("Add as a new workload"), QString());
        for (const QString& each : m_workloadNames) {
            target->addItem(Tr::tr("Replace “%1”").arg(each), each);
        }
        target->select(m_choices.replacesWorkload ? m_choices.name : QString());
        connect(target, &QComboBox::activated, this, [this, target, name, own = m_choices.name](int index) {
            m_choices.replacesWorkload = index > 0;
            name->setEnabled(index == 0);
            name->setText(index == 0 ? own : target->currentData().toString());
        });
        addPlain(target);
    }
    addField(Tr::tr("Name"), name);
}

void WorkloadForm::addMeanings() {
    const QList<MeaningEntry> entries = meaningsOf(m_result->kind());
    if (entries.isEmpty()) {
        addPlain(mutedLabel(Tr::tr(
            "This becomes an inference service with the log's traffic. Choose its model afterwards.")));
        return;
    }
    const QString shareLabel = Tr::tr("Busy share of allocated time");
    auto* share = new NumberField("busyShare", shareLabel,
                                  {.kind = NumberFormat::Kind::Percent, .minimum = 0.01, .maximum = 1});
    share->setValue(m_choices.busyShare.fraction);
    share->setEnabled(m_choices.meaning == UsageMeaning::Busy);
    connect(share, &NumberField::edited, this, [this](double fraction) {
        m_choices.busyShare = Share(fraction);
        emit changed();
    });
    for (const MeaningEntry& entry : entries) {
        auto* button = named(new QRadioButton(entry.label), entry.name, entry.label);
        button->setAccessibleDescription(entry.help);
        button->setChecked(entry.meaning == m_choices.meaning);
        connect(button, &QRadioButton::toggled, share, [this, share, meaning = entry.meaning](bool isOn) {
            if (isOn) {
                m_choices.meaning = meaning;
                share->setEnabled(meaning == UsageMeaning::Busy);
                emit changed();
            }
        });
        if (entry.name == entries.front().name) {
            addField(m_result->activity ? Tr::tr("Which is your demand?")
                                        : Tr::tr("What do the figures count?"),
                     button);
        } else {
            addPlain(button);
        }
        QLabel* help = mutedLabel(entry.help);
        help->setIndent(button->iconSize().width() + 6);
        addPlain(help);
    }
    if (m_result->kind() == ImportKind::Counts) {
        addField(shareLabel, share);
    } else {
        addPlain(share);
        share->hide();
    }
}

void WorkloadForm::addPeak() {
    if (!m_result->isCoarse) {
        return;
    }
    const QString label =
        Tr::tr("The rows are days or longer. How many GPUs ran in the busiest hour? (optional)");
    auto* peak = new NumberField("peakGpus", label, {.maximum = 1e7, .optional = true});
    peak->setValue(m_choices.peakGpus);
    const auto take = [this, peak] {
        m_choices.peakGpus = peak->value();
        emit changed();
    };
    connect(peak, &NumberField::edited, this, take);
    connect(peak, &NumberField::cleared, this, take);
    addField(label, peak);
}

void WorkloadForm::addRatePaid() {
    if (!m_result->bill || !m_result->bill->rate()) {
        return;
    }
    auto* uses =
        named(new QCheckBox(Tr::tr("Use the rate paid")), "usesRatePaid", Tr::tr("Use the rate paid"));
    uses->setChecked(m_choices.usesRatePaid);
    connect(uses, &QCheckBox::toggled, this, [this](bool isOn) { m_choices.usesRatePaid = isOn; });
    addField(Tr::tr("Cloud price"), uses);
    addPlain(mutedLabel(
        m_result->bill->gpusUseCommitments
            ? Tr::tr(
                  "It replaces the on-demand price. Commitments lowered it, so it would flatter the cloud.")
            : Tr::tr("It replaces the on-demand price.")));
    addPlain(mutedLabel(
        Tr::tr("A mean month of this bill is kept as the invoice, against which the baseline is checked.")));
}

QList<int> WorkloadForm::dayStarts() const {
    QList<int> starts;
    for (int hour = 0; hour < m_result->hours.size();) {
        starts << hour;
        const QDateTime time = timeOfHour(*m_result, hour);
        const qint64 toMidnight = time.secsTo(time.date().addDays(1).startOfDay(time.timeZone()));
        hour += static_cast<int>(std::max<qint64>((toMidnight + 3599) / 3600, 1));
    }
    return starts << m_result->hours.size();
}

void WorkloadForm::addPeriod() {
    const QList<int> starts = dayStarts();
    if (starts.size() < 3) {
        return;
    }
    auto* first = new ChoiceBox("firstDay", Tr::tr("First day"));
    auto* last = new ChoiceBox("lastDay", Tr::tr("Last day"));
    for (int day = 0; day + 1 < starts.size(); ++day) {
        const QString label = m_result->isRelative ? Tr::tr("Day %1").arg(day + 1)
                                                   : formatDate(timeOfHour(*m_result, starts[day]).date());
        first->addItem(label, starts[day]);
        last->addItem(label, starts[day + 1]);
    }
    last->setCurrentIndex(last->count() - 1);
    for (ChoiceBox* box : {first, last}) {
        connect(box, &QComboBox::activated, this, [=, this](int day) {
            if (first->currentIndex() > last->currentIndex()) {
                (box == first ? last : first)->setCurrentIndex(day);
            }
            m_choices.period = HourRange{first->currentData().toInt(), last->currentData().toInt()};
            emit changed();
        });
        addField(box->accessibleName(), box);
    }
    if (m_result->kind() == ImportKind::Jobs) {
        addPlain(mutedLabel(
            Tr::tr("Jobs that overlap an export's dates come whole, so trim the period to those dates.")));
    }
}

} // namespace waterline
