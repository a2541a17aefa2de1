// Opens a built-in cluster on an empty home folder, goes through the pages, and prints the timings as JSON.
// usage: launch-bench CLUSTER MILLISECONDS-SINCE-1970-AT-WHICH-IT-WAS-STARTED

#include "tests/bench/Measuring.h"
#include "ui/MainWindow.h"
#include "ui/widgets/CellGrid.h"

#include <QAbstractButton>
#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace slipway;
using namespace slipway::bench;
using namespace slipway::ui;
using namespace std::chrono_literals;

namespace {

/// Ends the loop once the grid has painted some cells.
struct FirstPaint final : QObject
{
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Paint && static_cast<CellGrid *>(watched)->cellCount() > 0)
            QTimer::singleShot(0, &loop, &QEventLoop::quit);
        return false;
    }

    QEventLoop loop;
};

} // namespace

int main(int argc, char *argv[])
{
    const QTemporaryDir home;
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, home.path().toUtf8());
    const QApplication application(argc, argv);
    applyTheme(Appearance::Light);
    Workspace workspace({.wantsExamples = true});
    auto session =
        workspace.makeSession(ClusterSource::ofProfile(":/clusters/" + QApplication::arguments().value(1) + ".toml"));
    MainWindow window(workspace);
    workspace.adopt(std::move(session));
    window.show();
    FirstPaint firstPaint;
    window.findChild<CellGrid *>("heatmap")->installEventFilter(&firstPaint);
    firstPaint.loop.exec();
    QJsonObject figures{
        {"first_map_ms", QDateTime::currentMSecsSinceEpoch() - QApplication::arguments().value(2).toLongLong()}};

    double longest = 0;
    QElapsedTimer sinceTick;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        longest = std::max(longest, millisecondsOf(sinceTick));
        sinceTick.start();
    });
    ticker.start(1ms);
    sinceTick.start();
    QJsonObject stalls;
    for (const char *name :
         {"nodeView", "gpuView", "timeView", "weekSpan", "aboutView", "jobsPage", "submitPage", "historyPage",
          "wasteView", "plannerPage", "appsPage", "filesPage", "limitsPage", "clusterPage"}) {
        window.findChild<QAbstractButton *>(name)->click();
        for (int round = 0; round < 4; ++round)
            settle();
        stalls[name] = std::round(std::exchange(longest, 0));
    }
    figures["stall_ms"] = stalls;
    QTextStream(stdout) << QJsonDocument(figures).toJson(QJsonDocument::Compact) << '\n';
}
