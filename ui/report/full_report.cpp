#include "ui/report/full_report.h"

#include "core/base/tr.h"
#include "core/io/scenario/scenario_file.h"
#include "ui/report/sections.h"

#include <QCryptographicHash>

#include <future>

namespace waterline {
namespace {

struct SectionRecipe {
    QString key;
    QString title;
    std::function<Content(const ReportSource&, const std::shared_future<RiskStudy>&, Progress&)> write;
    ReportSection::Kind kind = ReportSection::Kind::Chapter;
};

std::vector<SectionRecipe> sectionRecipes() {
    const auto plain = [](Content (*write)(const ReportSource&)) {
        return [=](const ReportSource& source, const auto&, Progress&) { return write(source); };
    };
    const auto lengthy = [](Content (*write)(const ReportSource&, Progress&)) {
        return [=](const ReportSource& source, const auto&, Progress& progress) {
            return write(source, progress);
        };
    };
    const auto ofRisk = [](Content (*write)(const ReportSource&, const RiskStudy&, Progress&)) {
        return [=](const ReportSource& source, const auto& risk, Progress& progress) {
            return write(source, risk.get(), progress);
        };
    };
    using enum ReportSection::Kind;
    return {{"decision", Tr::tr("The decision"), ofRisk(decisionSection), Summary},
            {"board-options", Tr::tr("The alternatives"), plain(boardOptionsPage), BoardPage},
            {"board-money", Tr::tr("Cash and profit"), plain(boardMoneyPage), BoardPage},
            {"board-risk", Tr::tr("What could change it"), ofRisk(boardRiskPage), BoardPage},
            {"options", Tr::tr("The options side by side"), plain(optionsSection)},
            {"break-even", Tr::tr("What would flip the answer"), ofRisk(breakEvenSection)},
            {"risk", Tr::tr("Downsides and sensitivity"), ofRisk(riskSection)},
            {"cash", Tr::tr("Cash, profit and returns"), plain(cashSection)},
            {"demand", Tr::tr("Demand"), plain(demandSection)},
            {"performance", Tr::tr("Training and inference performance"), lengthy(performanceSection)},
            {"fit", Tr::tr("Fit"), plain(fitSection)},
            {"changes", Tr::tr("Changes and next review"), lengthy(changesSection)},
            {"assumptions", Tr::tr("Appendix: every assumption"), plain(assumptionsSection)}};
}

QStringList keysWithout(ReportSection::Kind kind) {
    QStringList keys;
    for (const SectionRecipe& recipe : sectionRecipes()) {
        if (recipe.kind != kind) {
            keys << recipe.key;
        }
    }
    return keys;
}

} // namespace

QStringList reportSectionKeys() {
    return keysWithout(ReportSection::Kind::BoardPage);
}

QStringList boardPaperKeys() {
    return keysWithout(ReportSection::Kind::Chapter);
}

Report composeReport(const ReportSource& source, const QStringList& sectionKeys, Progress& progress) {
    // Worked out once, by the first section that asks for it.
    const std::shared_future<RiskStudy> risk = std::async(std::launch::deferred, [&] {
        return studyRisk(source.evaluation, Sampling::of(source.evaluation->scenario), &progress);
    });
    std::vector<SectionRecipe> recipes = sectionRecipes();
    std::erase_if(recipes, [&](const SectionRecipe& recipe) { return !sectionKeys.contains(recipe.key); });
    std::vector<std::future<Content>> contents;
    for (const SectionRecipe& recipe : recipes) {
        contents.push_back(
            std::async(std::launch::async, recipe.write, std::cref(source), risk, std::ref(progress)));
    }
    Report report{.kind = Tr::tr("Decision paper"),
                  .title = source.evaluation->scenario.name,
                  .date = source.date,
                  .revision = revisionText(source)};
    for (size_t index = 0; index < recipes.size(); ++index) {
        if (Content content = contents[index].get(); !content.isEmpty()) {
            report.sections.push_back(
                {recipes[index].key, recipes[index].title, std::move(content), recipes[index].kind});
        }
    }
    return report;
}

QString revisionText(const ReportSource& source) {
    if (source.revision > 0 && !source.isModified) {
        return Tr::tr("Revision %1").arg(source.revision);
    }
    const QByteArray digest =
        QCryptographicHash::hash(scenarioJson(source.evaluation->scenario), QCryptographicHash::Sha256);
    const QString code = QString::fromLatin1(digest.toHex().left(7));
    return source.revision > 0
               ? Tr::tr("Revision %1 with unsaved changes (%2)").arg(QString::number(source.revision), code)
               : Tr::tr("Revision %1 (not in the library)").arg(code);
}

} // namespace waterline
