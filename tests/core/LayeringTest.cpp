#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

/// Each file with each of its includes, in their quotes or angle brackets.
QList<std::pair<QString, QString>> includesIn(const QString &folder)
{
    static const QRegularExpression include(R"(^#include (\S+))", QRegularExpression::MultilineOption);
    QList<std::pair<QString, QString>> found;
    for (QDirIterator files(sourcePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        for (const QRegularExpressionMatch &match : include.globalMatch(QString::fromUtf8(contentOf(file))))
            found.emplaceBack(file, match.captured(1));
    }
    return found;
}

} // namespace

class LayeringTest : public QObject
{
    Q_OBJECT

private slots:
    /// The table in the manual is the one that counts, so that it cannot go out of date.
    void eachFolderIncludesOnlyThoseThatItsRowNames()
    {
        static const QRegularExpression row(R"((?m)^\| `(?:src/)?(\w+)/` \|[^|]*\|([^|]*)\|$)");
        static const QRegularExpression name(R"(`(\w+)`)");
        QMap<QString, QSet<QString>> mayUse;
        for (const QRegularExpressionMatch &match :
             row.globalMatch(QString::fromUtf8(contentOf(sourcePath("docs/architecture.md"))))) {
            const QString layer = match.captured(1);
            QSet<QString> allowed{layer};
            for (const QRegularExpressionMatch &used : name.globalMatch(match.captured(2))) {
                // Only rows above count, so there can be no cycle.
                QVERIFY2(mayUse.contains(used.captured(1)), qPrintable(layer + " names " + used.captured(1)));
                allowed += mayUse[used.captured(1)];
            }
            mayUse.insert(layer, allowed);
        }
        QStringList folders =
            QDir(sourcePath("src")).entryList(QDir::Dirs | QDir::NoDotAndDotDot) + QStringList{"engine", "ui"};
        folders.sort();
        QCOMPARE(mayUse.keys(), folders);
        for (const QString &layer : std::as_const(folders)) {
            const auto includes = includesIn(layer == "engine" || layer == "ui" ? layer : "src/" + layer);
            QVERIFY(!includes.isEmpty());
            for (const auto &[file, include] : includes) {
                const bool isOwn = include.startsWith('"') && include.contains('/');
                QVERIFY2(!isOwn || mayUse[layer].contains(include.mid(1).section('/', 0, 0)),
                         qPrintable(file + " includes " + include));
                QVERIFY2(layer == "engine" || !include.contains("engine/detail"), qPrintable(file));
            }
        }
    }

    void eachSchedulerStandsAlone()
    {
        static const QRegularExpression ofOne(R"(schedulers/(slurm|pbs|gridengine)/)");
        // Their file formats are defined in Slurm's syntax, whichever scheduler the cluster runs.
        static const QRegularExpression readsSlurmSyntax(
            R"(src/(backend/(simulated/|profile/|SnapshotFile)|workload/|recipes/ReadRecipe))");
        for (const auto &[file, include] : includesIn("src") + includesIn("ui")) {
            const QRegularExpressionMatch scheduler = ofOne.match(include);
            QVERIFY2(!scheduler.hasMatch() || file.contains(scheduler.captured()) || file.endsWith("Registry.cpp") ||
                         (scheduler.captured(1) == "slurm" && file.contains(readsSlurmSyntax)),
                     qPrintable(file + " includes " + include));
        }
    }

    void onlyThePlatformIncludesTheSystemsHeaders()
    {
        static const QRegularExpression ofSystem(
            R"(\A<(?!archive|libssh2|zlib|vterm|qt6keychain|libsecret|toml)[^>]*\.h>)");
        for (const auto &[file, include] : includesIn("src") + includesIn("ui"))
            QVERIFY2(!include.contains(ofSystem) || file.contains("src/platform/"),
                     qPrintable(file + " includes " + include));
    }

    void librariesStayInTheirLayers()
    {
        const QMap<QString, QString> homes{
            {"<libssh2", "src/transport/ssh"}, {"<QSql", "src/store"}, {"<toml++", "src/backend/profile"}};
        for (const auto &[file, include] : includesIn("src") + includesIn("ui")) {
            for (const auto &[library, home] : homes.asKeyValueRange())
                QVERIFY2(!include.startsWith(library) || file.startsWith(sourcePath(home)),
                         qPrintable(file + " includes " + include));
        }
        static const QRegularExpression standardHeader(R"(\A<[a-z_]+>\z)");
        for (const auto &[file, include] : includesIn("engine"))
            QVERIFY2(include.startsWith("\"engine/") || include.contains(standardHeader),
                     qPrintable(file + " includes " + include));
    }
};

SLIPWAY_SUITE(LayeringTest)
#include "LayeringTest.moc"
