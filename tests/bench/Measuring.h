#pragma once

#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QTimer>
#include <QWidget>

#include <functional>

/// For the benchmarks that run the window.
namespace slipway::bench {

inline double millisecondsOf(const QElapsedTimer &timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double timed(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return millisecondsOf(timer);
}

inline double medianOf(int rounds, const std::function<double()> &measure)
{
    std::vector<double> times(rounds);
    std::ranges::generate(times, measure);
    std::ranges::sort(times);
    return times[times.size() / 2];
}

template <typename Sender, typename Signal>
void await(const Sender *sender, Signal signal)
{
    QEventLoop loop;
    QObject::connect(sender, signal, &loop, &QEventLoop::quit);
    loop.exec();
}

inline void settle()
{
    QTimer timer;
    timer.start(std::chrono::milliseconds(300));
    await(&timer, &QTimer::timeout);
}

inline double megabytes(const QString &key)
{
    QFile status("/proc/self/status");
    std::ignore = status.open(QFile::ReadOnly);
    return QString(status.readAll()).section(key + ':', 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

inline void photograph(QWidget &window, const QString &name)
{
    if (const QString folder = qEnvironmentVariable("SLIPWAY_SCREENSHOTS"); !folder.isEmpty())
        window.grab().save(folder + '/' + name + ".png");
}

} // namespace slipway::bench
