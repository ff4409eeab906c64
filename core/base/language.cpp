#include "core/base/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace waterline {
namespace {

QString systemLanguage() {
    const QStringList available = availableLanguages();
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (available.contains(tag.section('-', 0, 0))) {
            return tag.section('-', 0, 0);
        }
    }
    return "en";
}

void installCatalogues(const QString& code) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>("catalogue", Qt::FindDirectChildrenOnly));
    const auto install = [application](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(application);
        translator->setObjectName("catalogue");
        if (translator->load(name, folder)) {
            QCoreApplication::installTranslator(translator);
        }
    };
    install("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("waterline_" + code, ":/translations");
}

} // namespace

QStringList availableLanguages() {
    QStringList codes;
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name)) {
        codes << file.baseName().section('_', 1);
    }
    return codes;
}

void useLanguage(const QString& code) {
    const bool isChosen = availableLanguages().contains(code);
    const QString language = isChosen ? code : systemLanguage();
    const QLocale system = QLocale::system();
    const bool keepsSystem =
        system.language() != QLocale::C && (!isChosen || system.language() == QLocale(code).language());
    QLocale::setDefault(keepsSystem ? system : QLocale(language));
    installCatalogues(language);
}

void useFixedEnglish() {
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    installCatalogues("en");
}

} // namespace waterline
