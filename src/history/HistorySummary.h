#pragma once

#include "history/RunFilter.h"

namespace slipway {

/// What was used of what was asked for, over the jobs of which both are known.
struct Efficiency
{
    double used = 0;
    double asked = 0;
    qint64 jobs = 0;

    static Efficiency ofMemory(const Run &run);
    void add(double use, double request);
    void add(const Efficiency &part);
    [[nodiscard]] std::optional<double> share() const { return asked > 0 ? std::optional(used / asked) : std::nullopt; }
};

struct FamilyTotal
{
    const Run *latest = nullptr;
    qint64 runs = 0;
    double unusedGiBHours = 0;
};

/// A job weighs as much as it reserved, so that many short ones do not hide one large one.
struct HistorySummary
{
    qint64 jobs = 0;
    qint64 killedForMemory = 0;
    Efficiency memory;
    Efficiency cpus;
    Efficiency time;
    double unusedGiBHours = 0;
    QList<FamilyTotal> families; ///< Those that left most unused.
};

HistorySummary summariseHistory(const History &history, const RunSet &runs);

} // namespace slipway
