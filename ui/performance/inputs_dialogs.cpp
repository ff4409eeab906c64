#include "ui/performance/inputs_dialogs.h"

#include "core/analysis/inference_study.h"
#include "core/base/format.h"
#include "core/base/tr.h"
#include "core/inputs/defaults.h"
#include "core/inputs/editing.h"
#include "core/inputs/labels.h"
#include "core/inputs/model_work_setup.h"
#include "core/inputs/own_plans.h"
#include "core/io/measurements/model_config.h"
#include "ui/common/messages.h"
#include "ui/common/notice.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/forms/input_form.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QVBoxLayout>

namespace waterline {
namespace {

struct DialogContent {
    QString title;
    QString introduction;
    Owner owner = Owner::Workload;
    int index = 0;
    InputForm::IsMain includes;
    InputForm::IsMain isMain;
    std::function<void(Scenario&)> finish; ///< what else follows from the inputs
};

/// Some inputs of a draft of the open scenario. It stays open, and says why, if the result cannot run.
class InputsDialog : public QDialog {
public:
    InputsDialog(QWidget* parent, Document& document, const Scenario& start, const DialogContent& content)
        : QDialog(parent), m_document(document), m_finish(content.finish),
          m_draft(new ScenarioDraft(start, this)),
          m_notice(named(new Notice, "inputsDialog.notice", Tr::tr("Message"))),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
        setObjectName("inputsDialog");
        setWindowTitle(content.title);
        setAttribute(Qt::WA_DeleteOnClose);
        auto* form =
            new InputForm(*m_draft, "inputsDialog",
                          inputsWhere(start, content.owner, content.index, content.includes), content.isMain);
        auto* page = new QWidget;
        auto* pageColumn = new QVBoxLayout(page);
        pageColumn->setContentsMargins({});
        pageColumn->addWidget(form);
        pageColumn->addStretch();
        auto* column = new QVBoxLayout(this);
        column->addWidget(titleLabel(content.title));
        column->addWidget(plainLabel(content.introduction));
        column->addWidget(scrollable(page), 1);
        column->addWidget(m_notice);
        column->addWidget(m_buttons);
        makePrimary(m_buttons->button(QDialogButtonBox::Ok))->setObjectName("inputsDialog.ok");
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        resize(760, 600);
    }

    [[nodiscard]] ScenarioDraft& draft() const { return *m_draft; }

    void addButton(const QString& text, const QString& name, const std::function<void()>& action) {
        QPushButton* button = makeButton(text, "inputsDialog." + name);
        button->setAutoDefault(false);
        m_buttons->addButton(button, QDialogButtonBox::ResetRole);
        connect(button, &QPushButton::clicked, this, action);
    }

    void say(Tone tone, const QString& text) {
        m_notice->setTone(tone);
        m_notice->setText(text);
    }

    bool attempt(const std::function<void()>& action) {
        try {
            action();
            return true;
        } catch (const std::exception&) {
            say(Tone::Error, currentErrorMessage());
            return false;
        }
    }

    void accept() override {
        if (QWidget* refused = commitFields(*this)) {
            refused->setFocus();
        } else if (attempt([this] { store(); })) {
            QDialog::accept();
        }
    }

private:
    void store() {
        Scenario scenario = m_draft->scenario();
        if (m_finish) {
            m_finish(scenario);
        }
        m_document.replace(windowTitle(), scenario);
    }

    Document& m_document;
    std::function<void(Scenario&)> m_finish;
    ScenarioDraft* m_draft;
    Notice* m_notice;
    QDialogButtonBox* m_buttons;
};

bool isOfMeasuredRun(const InputSpec& spec) {
    return spec.key.startsWith("measured_");
}

bool isAnyInput(const InputSpec& /*spec*/) {
    return true;
}

void loadModelConfig(InputsDialog& dialog, int workload, const QString& path) {
    dialog.attempt([&] {
        const ModelConfig config = readModelConfig(path);
        dialog.draft().edit([&](Scenario& scenario) {
            adoptModel(scenario, workload, config.name, config.shape, config.precision);
            scenario.workloads[workload].warnings = config.warnings;
        });
        const QString loaded = Tr::tr("Loaded %1, with %2 parameters.")
                                   .arg(config.name, formatCompact(config.shape.parameters()));
        dialog.say(config.warnings.isEmpty() ? Tone::Good : Tone::Warning,
                   (QStringList{loaded} + config.warnings).join(' '));
    });
}

bool isOfModelWork(const InputSpec& spec) {
    return spec.section == Section::Model && !isOfMeasuredRun(spec);
}

void openWithModelFile(QWidget* parent, Document& document, const Scenario& start,
                       const DialogContent& content) {
    const int workload = content.index;
    auto* dialog = new InputsDialog(parent, document, start, content);
    dialog->addButton(Tr::tr("Load config.json…"), "loadConfig", [dialog, workload] {
        askForFile(dialog, Tr::tr("Load config.json"),
                   [dialog, workload](const QString& path) { loadModelConfig(*dialog, workload, path); });
    });
    dialog->open();
}

void openModelWork(QWidget* parent, Document& document, const Scenario& start, int workload) {
    openWithModelFile(
        parent, document, start,
        {.title = workloadLabel(start.workloads[workload]),
         .introduction = Tr::tr("Choose a model of the catalogue, load its config.json, or enter its shape."),
         .index = workload,
         .includes = isOfModelWork});
}

} // namespace

void addModelWork(QWidget* parent, Document& document, WorkloadKind kind) {
    Scenario scenario = document.entered();
    const QString name = kind == WorkloadKind::Training ? Tr::tr("Training") : Tr::tr("Inference");
    scenario.workloads.push_back(blankWorkload(kind, freeWorkloadName(scenario, name)));
    fillDefaults(scenario);
    openModelWork(parent, document, scenario, static_cast<int>(scenario.workloads.size()) - 1);
}

void editModelWork(QWidget* parent, Document& document, int workload) {
    openModelWork(parent, document, document.entered(), workload);
}

void changeServiceLater(QWidget* parent, Document& document, int workload) {
    Scenario scenario = document.entered();
    const Workload service = scenario.workloads[workload];
    const int middle = (service.startMonth + service.endMonth.value_or(scenario.horizonMonths) + 1) / 2;
    const int later =
        addLaterService(scenario, workload, middle,
                        freeWorkloadName(scenario, Tr::tr("%1, later").arg(workloadLabel(service))));
    openWithModelFile(
        parent, document, scenario,
        {.title = Tr::tr("Change the service from a month on"),
         .introduction = Tr::tr("Choose the month, and the model, lengths or targets from then on. The "
                                "service goes on as a second workload."),
         .index = later,
         .includes =
             [](const InputSpec& spec) {
                 return spec.member == &Workload::startMonth || isOfModelWork(spec);
             },
         .isMain =
             [](const InputSpec& spec) { return spec.member == &Workload::startMonth || !spec.isExpert; },
         .finish = [workload, later](Scenario& changed) { handOverService(changed, workload, later); }});
}

void editMeasuredRun(QWidget* parent, Document& document, int workload) {
    const DialogContent content{
        .title = Tr::tr("Calibrate with a measured run"),
        .introduction =
            Tr::tr("Enter runs of this model with the same settings and software, one for each GPU. Each "
                   "corrects the predictions for its own GPU alone. Empty a measurement to undo that."),
        .index = workload,
        .includes = isOfMeasuredRun,
        .isMain = isAnyInput};
    (new InputsDialog(parent, document, document.entered(), content))->open();
}

void editFabric(QWidget* parent, Document& document, int supply) {
    const DialogContent content{
        .title = Tr::tr("Fabric of %1").arg(supplyLabel(document.entered().supplies[supply])),
        .introduction = Tr::tr(
            "No measurement of jitter in clouds against bare metal was found, so the presets are estimates."),
        .owner = Owner::Supply,
        .index = supply,
        .includes = [](const InputSpec& spec) { return spec.section == Section::Network; },
        .isMain = isAnyInput};
    (new InputsDialog(parent, document, document.entered(), content))->open();
}

void editHostedApi(QWidget* parent, Document& document) {
    Scenario scenario = document.entered();
    const bool hadOne = !scenario.supplyIds(SupplyKind::Api).isEmpty();
    const DialogContent content{
        .title = Tr::tr("Hosted API"),
        .introduction = Tr::tr("Enter a provider's prices to add an option that sends it all inference."),
        .owner = Owner::Supply,
        .index = ensureHostedApi(scenario),
        .includes = isAnyInput};
    auto* dialog = new InputsDialog(parent, document, scenario, content);
    if (hadOne) {
        dialog->addButton(Tr::tr("Remove"), "remove", [dialog, &document] {
            if (dialog->attempt([&] { document.edit(Tr::tr("Remove the hosted API"), removeHostedApi); })) {
                dialog->reject();
            }
        });
    }
    dialog->resize(760, 380);
    dialog->open();
}

void askForFile(QWidget* parent, const QString& title, const std::function<void(const QString&)>& use) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setObjectName("openFile");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use);
    dialog->open();
}

} // namespace waterline
