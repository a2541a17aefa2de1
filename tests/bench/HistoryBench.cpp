// Opens the History page on a million jobs, and prints its timings and memory as JSON.

#include "engine/Random.h"
#include "tests/bench/Measuring.h"
#include "ui/MainWindow.h"
#include "ui/charts/ChartPanel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace slipway;
using namespace slipway::bench;
using namespace slipway::ui;

namespace {

constexpr int jobCount = 1'000'000;

/// As sacct -P prints two years of one group's jobs, each with its two steps. Half are of one program, and in arrays.
void writeAccounting(const QString &path)
{
    QFile file(path);
    std::ignore = file.open(QFile::WriteOnly);
    file.write("JobID|JobName|User|Account|Partition|State|Submit|Start|End|ElapsedRaw|Timelimit|AllocTRES|TotalCPU|"
               "NTasks|MaxRSS|TRESUsageInTot\n");
    engine::Random random(1);
    const auto date = [](qint64 epoch) {
        return QDateTime::fromSecsSinceEpoch(epoch).toUTC().toString(Qt::ISODate).chopped(1);
    };
    for (int job = 0; job < jobCount; ++job) {
        const bool isTask = job / 1000 % 2 == 1;
        const QString id = isTask ? QString("%1_%2").arg(5'000'000 + job / 1000 * 1000).arg(job % 1000)
                                  : QString::number(5'000'000 + job);
        const qint64 submitted = 1'720'000'000 + 60LL * (isTask ? job / 1000 * 1000 : job);
        const qint64 started = submitted + random.between(0, 20'000);
        const qint64 seconds = random.between(60, 30'000);
        const double requested = std::exp2(random.uniform(8, 19));
        const auto peak = static_cast<qint64>(1024 * requested * std::exp2(random.uniform(-7, 0)));
        const QString times =
            QString("%1|%2|%3|%4").arg(date(submitted), date(started), date(started + seconds)).arg(seconds);
        const QString tres = QString("cpu=%1,mem=%2M,node=1").arg(1 << job % 5).arg(qRound(requested));
        file.write(QString("%1|%2|user%3|account%4|part%5|%6|%7|12:00:00|%8|01:02:03|||\n")
                       .arg(id, isTask ? "sweep" : "job" + QString::number(job % 2000))
                       .arg(isTask ? 0 : job % 20)
                       .arg(job % 4)
                       .arg(job % 9)
                       .arg(job % 100 == 0 ? "OUT_OF_MEMORY" : "COMPLETED", times, tres)
                       .toUtf8());
        for (const auto &[step, kib] : {std::pair("batch", peak), {"extern", 900}})
            file.write(QString("%1.%2|%2||||COMPLETED|%3||%4|01:02:03|1|%5K|cpu=01:02:03,energy=0,mem=%5K,vmem=%5K\n")
                           .arg(id, step, times, tres)
                           .arg(kib)
                           .toUtf8());
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    const QApplication application(argc, argv);
    const QString path = folder.filePath("sacct.txt");
    writeAccounting(path);

    applyTheme(Appearance::Light);
    Workspace workspace({.databasePath = folder.filePath("slipway.sqlite")});
    MainWindow window(workspace);
    window.resize(1920, 1080);
    window.show();
    workspace.open(defaultSource());
    window.showPage(Page::History);
    auto *chart = window.findChild<ChartPanel *>("historyChart");

    QJsonObject figures;
    const ClusterSource saved = ClusterSource::ofSavedOutput(path);
    figures["import_jobs_per_s"] = 1000 * jobCount / timed([&] {
                                       workspace.histories().import(saved);
                                       await(&workspace.histories(), &HistoryRepository::imported);
                                   });
    figures["first_opening_ms"] = timed([chart] { await(chart, &ChartPanel::drawn); });
    if (workspace.histories().history(saved.key())->runs().size() != jobCount)
        qFatal("The history was not read whole.");

    double slowest = 0;
    for (const char *view :
         {"memoryView", "efficiencyView", "usageView", "waitView", "familyView", "arrayView", "jobView"}) {
        const double milliseconds = medianOf(5, [&] {
            settle();
            return timed([&] {
                window.findChild<QAbstractButton *>(view)->click();
                await(chart, &ChartPanel::drawn);
                QApplication::processEvents();
                window.repaint();
            });
        });
        figures[view] = milliseconds;
        slowest = std::max(slowest, milliseconds);
        photograph(window, QString("million-") + view);
    }
    figures["chart_ms"] = slowest;
    figures["peak_mb"] = megabytes("VmHWM");
    QTextStream(stdout) << QJsonDocument(figures).toJson();
}
