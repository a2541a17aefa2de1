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
    void includesFollowTheDependencyDirection()
    {
        const QStringList belowBackend{"core", "schedulers", "transport", "store", "engine"};
        const QMap<QString, QStringList> mayUse{{"engine", {}},
                                                {"src/core", {}},
                                                {"src/schedulers", {"core"}},
                                                {"src/transport", {"core"}},
                                                {"src/store", {"core"}},
                                                {"src/backend", belowBackend},
                                                {"src/services", belowBackend + QStringList{"backend"}},
                                                {"src/cli", {"core", "services"}},
                                                {"ui", {"core", "services"}}};
        QCOMPARE(QDir(sourcePath("src")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), mayUse.size() - 2);
        for (const auto &[folder, allowed] : mayUse.asKeyValueRange()) {
            const auto includes = includesIn(folder);
            QVERIFY(!includes.isEmpty());
            for (const auto &[file, include] : includes) {
                const QString layer = include.mid(1).section('/', 0, 0);
                if (include.startsWith('"') && include.contains('/'))
                    QVERIFY2(allowed.contains(layer) || folder.endsWith(layer),
                             qPrintable(file + " includes " + include));
                QVERIFY2(folder == "engine" || !include.contains("engine/detail"), qPrintable(file));
            }
        }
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
