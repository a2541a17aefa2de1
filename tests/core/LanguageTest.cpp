#include "core/Language.h"

#include "apps/Launcher.h"
#include "core/Dates.h"
#include "core/Units.h"
#include "script/Conversion.h"
#include "tests/support/Checking.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QXmlStreamReader>

#include <future>

using namespace slipway;
using namespace slipway::test;

namespace {

struct Message
{
    QString source;
    QStringList forms;
    bool isPlural = false;
    bool isFinished = true;
};

QList<Message> messagesIn(const QString &path)
{
    QList<Message> messages;
    for (QXmlStreamReader xml(contentOf(path)); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message")
            messages.append(Message{.isPlural = xml.attributes().hasAttribute("numerus")});
        else if (xml.name() == u"source")
            messages.last().source = xml.readElementText();
        else if (xml.name() == u"translation")
            messages.last().isFinished = !xml.attributes().hasAttribute("type");
        if (xml.name() == u"numerusform" || (xml.name() == u"translation" && !messages.last().isPlural))
            messages.last().forms.append(xml.readElementText());
    }
    return messages;
}

QSet<QString> placeholdersIn(const QString &text)
{
    static const QRegularExpression placeholder(R"(%L?(\d)|(&)(?=\w))");
    QSet<QString> found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found.insert(match.captured(1) + match.captured(2));
    return found;
}

QStringList everyScript()
{
    QStringList scripts;
    const std::unique_ptr<Checker> checker = checkerFor("speed");
    for (const Recipe &recipe : loadRecipes().entries) {
        scripts.append(scriptFrom(recipe, Shell::Bash, *checker).value_or(recipe.name));
        scripts.append(convertScript(scripts.last(), "pbspro").value().script);
    }
    const QString lossy = "#!/bin/bash\n#SBATCH -N 2-4 --gres=gpu:a100:1 --mem=1536M --nice=5\nrun\n";
    return scripts << convertScript(lossy, QString("gridengine")).value().script;
}

} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup()
    {
        useLanguage(Language::English);
        qputenv("LC_ALL", "C.UTF-8");
    }

    void everyStringInTheSourceIsTranslated()
    {
        const QString folder = scratchPath({});
        QCOMPARE(QProcess::execute(sourcePath("translations/update"), {folder}), 0);
        for (const auto &[language, pluralForms, least] : {std::tuple("fr", 2, 1500), {"pl", 3, 1500}, {"en", 2, 30}}) {
            const QList<Message> messages = messagesIn(folder + "/slipway_" + language + ".ts");
            QVERIFY(messages.size() > least);
            QStringList faulty;
            for (const Message &message : messages) {
                const auto isSound = [&message](const QString &form) {
                    return !form.isEmpty() && placeholdersIn(form) == placeholdersIn(message.source);
                };
                if (!message.isFinished || message.forms.size() != (message.isPlural ? pluralForms : 1) ||
                    !std::ranges::all_of(message.forms, isSound))
                    faulty.append(QString(language) + ": " + message.source);
            }
            QCOMPARE(faulty.join('\n'), "");
        }
    }

    void pluralsFollowEachLanguagesRules()
    {
        const auto nodes = [](Language language) {
            useLanguage(language);
            QStringList texts;
            for (const int count : {0, 1, 2, 5, 22})
                texts.append(Tr::tr("%n node(s)", nullptr, count));
            return texts.join(", ").replace(QChar::Nbsp, ' ');
        };
        QCOMPARE(nodes(Language::English), "0 nodes, 1 node, 2 nodes, 5 nodes, 22 nodes");
        QCOMPARE(nodes(Language::French), "0 nœud, 1 nœud, 2 nœuds, 5 nœuds, 22 nœuds");
        QCOMPARE(nodes(Language::Polish), "0 węzłów, 1 węzeł, 2 węzły, 5 węzłów, 22 węzły");
    }

    void threadsTranslateAtTheSameTime()
    {
        useLanguage(Language::Polish);
        const auto countMisses = [] {
            int misses = 0;
            for (int round = 0; round < 50'000; ++round)
                misses += Tr::tr("Move it up") == u"Move it up" ? 1 : 0;
            return misses;
        };
        auto other = std::async(std::launch::async, countMisses);
        QCOMPARE(countMisses(), 0);
        QCOMPARE(other.get(), 0);
    }

    void numbersAndDatesAreLocal()
    {
        const Instant october = fromEpoch(1'760'000'000);
        useLanguage(Language::French);
        QCOMPARE(displayMemory(1536).simplified(), "1,5 Gio");
        QCOMPARE(displayDate(october, DateForm::Day), "9 oct. 2025");
        useLanguage(Language::Polish);
        QCOMPARE(displayMemory(1536).simplified(), "1,5 GiB");
        QCOMPARE(displayDate(october, DateForm::Day), "9 paź 2025");
    }

    void recipesAndLaunchersAreInTheLanguage()
    {
        const auto summaries = [](Language language) {
            useLanguage(language);
            QSet<QString> texts;
            for (const Recipe &recipe : loadRecipes().entries)
                texts.insert(recipe.summary);
            for (const Launcher &launcher : loadLaunchers().entries)
                texts.insert(launcher.summary);
            return texts;
        };
        const QSet<QString> english = summaries(Language::English);
        QVERIFY(english.size() > 20);
        for (const Language language : {Language::French, Language::Polish})
            QCOMPARE((summaries(language) & english).values(), QStringList());
    }

    void scriptsAreTheSameInEveryLanguage()
    {
        const QStringList english = everyScript();
        QVERIFY(english.last().contains("GPU model"));
        for (const Language language : {Language::French, Language::Polish}) {
            useLanguage(language);
            QCOMPARE(everyScript(), english);
        }
    }

    void theCommandLineSpeaksTheLanguageButItsJsonDoesNot()
    {
        const QString script = scratchFile("job.sh", "#!/bin/bash\n#SBATCH --mem=1500G -t 1500-00\nrun\n");
        const auto run = [&script](const char *locale, const QStringList &more) {
            qputenv("LC_ALL", locale);
            return runProgram("slipway-cli", QStringList{"check", "--cluster", "speed", script} + more).out;
        };
        const QByteArray json = run("C.UTF-8", {"--json"});
        QVERIFY(json.contains("at most"));
        for (const char *locale : {"fr_CA.UTF-8", "pl_PL.UTF-8"}) {
            QCOMPARE(run(locale, {"--json"}), json);
            const QByteArray told = run(locale, {});
            QVERIFY2(told.contains("job.sh:2") && !told.contains("at most"), told.constData());
        }
    }
};

SLIPWAY_SUITE(LanguageTest)
#include "LanguageTest.moc"
