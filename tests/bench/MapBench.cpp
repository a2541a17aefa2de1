// Times the heatmap of a week of a very large cluster, from accounting's records to the screen, and prints JSON.

#include "engine/Random.h"
#include "occupancy/AccountingPlan.h"
#include "store/Slices.h"
#include "tests/bench/Measuring.h"
#include "ui/cluster/TimeHeatmap.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace slipway;
using namespace slipway::bench;
using namespace std::chrono_literals;

namespace {

constexpr int nodeCount = 10'000;
constexpr int jobCount = 1'000'000;
constexpr Seconds week = 168h;

QString nameOf(int node)
{
    return QString::number(node).rightJustified(5, '0');
}

SnapshotPtr largeCluster()
{
    Snapshot snapshot{.time = fromEpoch(1'800'000'000), .user = "user0"};
    for (int node = 0; node < nodeCount; ++node)
        snapshot.layout.nodes.append({.name = 'n' + nameOf(node),
                                      .cpus = 128,
                                      .memoryMiB = 512 << 10,
                                      .partitions = {QString("part%1").arg(node / 2000)},
                                      .cpusAllocated = 64});
    return share(snapshot);
}

/// Its share of the jobs start in the window. One in ten has several nodes.
QList<Job> runsIn(TimeWindow window, engine::Random &random)
{
    const qint64 seconds = (window.until - window.from).count();
    QList<Job> runs(jobCount * seconds / week.count() + 1);
    for (Job &run : runs) {
        const int nodes = random.chance(0.1) ? random.between(2, 8) : 1;
        const int first = random.between(0, nodeCount - nodes);
        run.user = QString("user%1").arg(random.between(0, 2000));
        run.hostList = nodes == 1 ? 'n' + nameOf(first) : "n[" + nameOf(first) + '-' + nameOf(first + nodes - 1) + ']';
        run.cpus = nodes * (8 << random.between(0, 3));
        run.memoryMiB = *run.cpus * qint64{2048};
        run.started = window.from + Seconds(random.between(0, static_cast<int>(seconds)));
        run.ended = *run.started + Seconds(static_cast<qint64>(random.logNormal(6000, 1)));
    }
    return runs;
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    ui::applyTheme(ui::Appearance::Light);
    const QTemporaryDir folder;
    const auto opened = Database::open(folder.filePath("slipway.sqlite"));
    if (!opened)
        qFatal("The database cannot be made.");
    Database *const database = opened->get();
    const SnapshotPtr snapshot = largeCluster();

    // In the windows of 12 hours in which the app would read it. A job is in each window that it ran in.
    engine::Random random(1);
    QList<Job> runs;
    double folding = 0;
    for (Instant from = snapshot->time - week; from < snapshot->time; from += 12h) {
        const TimeWindow window{from, from + 12h};
        runs.removeIf([from](const Job &run) { return run.ended < from; });
        runs += runsIn(window, random);
        folding += timed([&] {
            const QList<OccupancySlice> slices = slicesOf(runs, window, *snapshot);
            if (!database->transaction([&] { return saveSlices(*database, "large", slices, SliceSource::Accounting); }))
                qFatal("The slices were not stored.");
        });
    }
    HeatTable table;
    const double loading = timed([&] {
        const auto map =
            std::make_shared<const OccupancyMap>(loadOccupancy(*database, "large", *snapshot, week).value());
        table = heatTableOf(map, mapNodes(snapshot, {}, NodeGrouping::Partition), NodeResource::Cpus);
    });
    if (!std::ranges::all_of(table.totals, [](const HeatTable::Cell &cell) { return cell.share > 0; }))
        qFatal("The week is not whole.");

    ui::TimeHeatmap heatmap;
    heatmap.resize(1400, 800);
    heatmap.show();
    const double showing = timed([&] { heatmap.setTable(table); });
    settle();
    photograph(heatmap, "large-week");
    const QJsonObject figures{{"fold_and_store_ms", folding},
                              {"load_ms", loading},
                              {"ready_ms", folding + loading},
                              {"show_ms", showing},
                              {"repaint_ms", medianOf(21, [&] { return timed([&] { heatmap.repaint(); }); })}};
    QTextStream(stdout) << QJsonDocument(figures).toJson();
}
