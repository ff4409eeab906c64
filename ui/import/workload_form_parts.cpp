#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/io/import/usage_parts.h"
#include "core/performance/typical_speed.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_box.h"
#include "ui/forms/number_field.h"
#include "ui/import/workload_form.h"

namespace waterline {

// The part of WorkloadForm that asks about kinds of GPU, teams and commitments.
void WorkloadForm::addGpus() {
    if (m_result->requests) {
        return;
    }
    addGpu(m_result->gpuModel);
    for (const QString& kind : namesOfParts(*m_result, &UsagePart::gpu)) {
        if (!kind.isEmpty() && kind != m_result->gpuModel) {
            addGpu(kind);
        }
    }
}

void WorkloadForm::addGpu(const QString& kind) {
    const bool isMain = kind == m_result->gpuModel;
    const QString label = kind.isEmpty() ? Tr::tr("GPU") : Tr::tr("“%1” counts as").arg(kind.left(60));
    auto* box = new ChoiceBox(isMain ? "importGpu" : "importGpu:" + kind, label);
    box->addItem(Tr::tr("Today's GPU"), QString());
    for (const Gpu& gpu : builtInCatalog()->gpus) {
        box->addItem(gpu.name, gpu.name);
    }
    box->setPlaceholderText(Tr::tr("Choose…"));
    if (const auto chosen = chosenGpu(*m_result, m_choices, kind)) {
        box->select(*chosen);
    } else {
        box->setCurrentIndex(-1);
    }
    QLabel* note = mutedLabel();
    const auto explain = [this, note, kind] {
        const Gpu* gpu = builtInCatalog()->findGpu(chosenGpu(*m_result, m_choices, kind).value_or(QString()));
        const Gpu* reference =
            builtInCatalog()->findGpu(m_referenceGpu.isEmpty() ? m_choices.gpu : m_referenceGpu);
        const bool differs = gpu != nullptr && reference != nullptr && gpu != reference;
        note->setText(differs
                          ? Tr::tr("Each counts as %1 of today's GPU (%2): an estimate from the data sheets.")
                                .arg(formatSignificant(typicalSpeed(*builtInCatalog(), *gpu, *reference), 2),
                                     reference->name)
                          : QString());
        note->setHidden(!differs);
    };
    connect(box, &QComboBox::activated, this, [this, box, kind, isMain] {
        (isMain ? m_choices.gpu : m_choices.gpuOfKind[kind]) = box->currentData().toString();
        m_choices.isGpuOpen = m_choices.isGpuOpen && !isMain;
        emit changed();
    });
    connect(this, &WorkloadForm::changed, note, explain);
    addField(label, box);
    addPlain(note);
    explain();
}

void WorkloadForm::addSplit() {
    const bool hasKinds = namesOfParts(*m_result, &UsagePart::gpu).size() > 1;
    const bool hasTeams = namesOfParts(*m_result, &UsagePart::team).size() > 1;
    if (!hasKinds && !hasTeams) {
        m_choices.split = WorkloadSplit::Whole;
        return;
    }
    auto* box = new ChoiceBox("importSplitBy", Tr::tr("Workloads"));
    box->addItem(Tr::tr("One for all"), static_cast<int>(WorkloadSplit::Whole));
    if (hasKinds) {
        box->addItem(Tr::tr("One for each kind of GPU"), static_cast<int>(WorkloadSplit::EachGpu));
    }
    if (hasTeams) {
        box->addItem(Tr::tr("One for each team"), static_cast<int>(WorkloadSplit::EachTeam));
    }
    box->select(static_cast<int>(m_choices.split));
    connect(box, &QComboBox::activated, this, [this, box] {
        m_choices.split = static_cast<WorkloadSplit>(box->currentData().toInt());
        emit changed();
    });
    connect(this, &WorkloadForm::changed, box,
            [this, box] { box->setEnabled(!m_choices.replacesWorkload && !m_choices.peakGpus); });
    addField(box->accessibleName(), box);
}

void WorkloadForm::addCommitments() {
    constexpr int mostAsked = 20;
    for (int index = 0;
         m_result->bill && index < std::min<qsizetype>(std::ssize(m_result->bill->commitments), mostAsked);
         ++index) {
        const RunningCommitment& commitment = m_result->bill->commitments[static_cast<std::size_t>(index)];
        const QString label =
            Tr::tr("A commitment pays for %1 × %2. To count it as yours, give its months left.")
                .arg(formatSignificant(commitment.gpus, 3), commitment.gpu);
        auto* months = new NumberField(
            "commitmentMonths:" + QString::number(index), label,
            {.kind = NumberFormat::Kind::Whole, .minimum = 1, .maximum = 120, .optional = true});
        const double left = std::round(static_cast<double>(QDate::currentDate().daysTo(commitment.lastDay)) *
                                       24 / hoursPerMonth);
        if (left >= 1 && left <= 120) {
            months->setValue(left);
            m_choices.monthsLeft[index] = static_cast<int>(left);
        }
        connect(months, &NumberField::edited, this,
                [this, index](double value) { m_choices.monthsLeft[index] = static_cast<int>(value); });
        connect(months, &NumberField::cleared, this, [this, index] { m_choices.monthsLeft.remove(index); });
        addField(label, months);
    }
}

void WorkloadForm::addWait(const QString& whyNoQueue) {
    if (!m_choices.jobs) {
        if (!whyNoQueue.isEmpty()) {
            addPlain(mutedLabel(whyNoQueue));
        }
        return;
    }
    const QString label = Tr::tr("Within how many hours must 95 % of jobs start? (optional)");
    auto* hours = new NumberField("startWithinHours", label, {.maximum = hoursPerMonth, .optional = true});
    hours->setValue(m_choices.startWithinHours);
    const auto take = [this, hours] { m_choices.startWithinHours = hours->value(); };
    connect(hours, &NumberField::edited, this, take);
    connect(hours, &NumberField::cleared, this, take);
    connect(this, &WorkloadForm::changed, hours, [this, hours] { hours->setEnabled(m_choices.keepsJobs()); });
    addField(label, hours);
}

void WorkloadForm::addRequestSize() {
    if (!m_result->requests || m_result->requests->countsRequests) {
        m_choices.tokensPerRequest.reset();
        return;
    }
    const QString label = Tr::tr("Tokens of a mean request, input and output together");
    auto* tokens =
        new NumberField("tokensPerRequest", label, {.minimum = 2, .maximum = 1e7, .optional = true});
    tokens->setValue(m_choices.tokensPerRequest);
    const auto take = [this, tokens] {
        m_choices.tokensPerRequest = tokens->value();
        emit changed();
    };
    connect(tokens, &NumberField::edited, this, take);
    connect(tokens, &NumberField::cleared, this, take);
    addField(label, tokens);
}

} // namespace waterline
