#include "core/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <mutex>

namespace slipway {
namespace {

thread_local bool isEnglishOnly = false;

class Catalogue : public QTranslator
{
public:
    Catalogue(Language language, QObject *parent)
        : QTranslator(parent)
        , m_language(language)
    {}

    QString translate(const char *context, const char *source, const char *disambiguation, int count) const override
    {
        if (isEnglishOnly && m_language != Language::English)
            return {};
        // While another thread is being answered, Qt 6.11 gives no translation instead of waiting.
        const std::scoped_lock lock(m_mutex);
        return QTranslator::translate(context, source, disambiguation, count);
    }

private:
    Language m_language;
    mutable std::mutex m_mutex;
};

/// The first of the desktop's languages that Slipway has.
Language systemLanguage()
{
    for (const QString &tag : QLocale::system().uiLanguages()) {
        if (const std::optional<Language> language = languageName.parse(tag.section('-', 0, 0)))
            return *language;
    }
    return Language::English;
}

/// The desktop's own, unless the user has chosen another language than the desktop's.
QLocale localeFor(Language language)
{
    if (language == Language::System || language == systemLanguage())
        return QLocale::system();
    return QLocale(language == Language::French ? QString("fr_CA") : languageName(language));
}

} // namespace

void useLanguage(Language language)
{
    QLocale::setDefault(localeFor(language));
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const auto install = [](QTranslator *translator, const QString &name, const QString &folder) {
        if (translator->load(name, folder))
            QCoreApplication::installTranslator(translator);
    };
    // The one installed last is asked first.
    install(new Catalogue(Language::English, application), "slipway_en", ":/translations");
    const Language spoken = language == Language::System ? systemLanguage() : language;
    if (spoken == Language::English)
        return;
    install(new Catalogue(spoken, application), "qtbase_" + languageName(spoken),
            QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(new Catalogue(spoken, application), "slipway_" + languageName(spoken), ":/translations");
}

EnglishOnly::EnglishOnly()
    : m_wasSet(std::exchange(isEnglishOnly, true))
{}

EnglishOnly::~EnglishOnly()
{
    isEnglishOnly = m_wasSet;
}

QString translatedData(const QString &text)
{
    const QByteArray source = text.toUtf8();
    return source.contains('\0') ? text : QCoreApplication::translate("Data", source.constData());
}

} // namespace slipway
