// Runs the window on a real cluster: session-bench CLUSTER-OPTIONS MODE ARGUMENT...
//
//   idle|minimised SECONDS   Leaves it on the Jobs page, and prints the share of a core that it used.
//   cancel JOB FILE          Prints the seconds until the queue shows, and those that a cancel then takes while the
//                            history is being read and the file downloaded.

#include "files/Transfer.h"
#include "session/SourceOptions.h"
#include "tests/bench/Measuring.h"
#include "ui/MainWindow.h"

#include <QApplication>
#include <QTemporaryDir>

#include <ctime>

using namespace slipway;
using namespace slipway::bench;
using namespace slipway::ui;

namespace {

void wait(Seconds time)
{
    QTimer timer;
    timer.start(time);
    await(&timer, &QTimer::timeout);
}

/// In seconds, or -1 if the scene was not as it should be.
double timeCancel(Workspace &workspace, const QString &job, const QString &file)
{
    const QTemporaryDir folder;
    const Transfer transfer(*workspace.session(), Copier::download({file}, folder.path()), nullptr);
    bool isDownloading = true;
    QObject::connect(&transfer, &Transfer::finished, [&isDownloading] { isDownloading = false; });
    wait(Seconds(3));
    QEventLoop loop;
    workspace.session()->control(JobAction::Cancel, {job}, &loop,
                                 [&loop](const Result<> &done) { loop.exit(done ? 0 : 1); });
    bool hasFailed = false;
    const double milliseconds = timed([&] { hasFailed = loop.exec() != 0; });
    return hasFailed || !isDownloading || !workspace.historySync()->progress() ? -1 : milliseconds / 1000;
}

} // namespace

int main(int argc, char *argv[])
{
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    addSourceOptions(parser);
    parser.process(application);
    const QStringList words = parser.positionalArguments();

    Workspace workspace({.databasePath = home.filePath("slipway.sqlite")});
    MainWindow window(workspace);
    window.showPage(Page::Jobs);
    window.show();
    const double connecting = timed([&] {
        workspace.open(sourceFromOptions(parser, {}).value_or(std::nullopt).value_or(defaultSource()));
        await(workspace.session(), &ClusterSession::snapshotChanged);
    });
    if (words.value(0) == "cancel") {
        std::printf("%.2f %.2f\n", connecting / 1000, timeCancel(workspace, words.value(1), words.value(2)));
        photograph(window, "frozen-accounting");
        return 0;
    }
    if (words.value(0) == "minimised")
        window.showMinimized();
    wait(Seconds(30));
    const std::clock_t before = std::clock();
    const Seconds time(words.value(1).toInt());
    wait(time);
    std::printf("%.2f\n", 100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC /
                              static_cast<double>(time.count()));
}
