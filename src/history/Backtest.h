#pragma once

#include "history/History.h"

namespace slipway {

enum class AdviceRule { Own, LastRun, LargestOfTwenty, Slipway };
inline constexpr Names<AdviceRule, 4> adviceRuleName{
    {"own_request", "last_run_plus_20", "largest_of_20_plus_15", "slipway"}};

/// Amounts are GiB-hours of memory, or core-hours of time limit.
struct RuleScore
{
    double reserved = 0;
    double unused = 0;
    qint64 killed = 0;
    double killedCoreHours = 0;
};

struct BacktestScores
{
    qint64 jobs = 0; ///< Those with both figures that kept within their own request. Only they are scored.
    double coreHours = 0;
    qint64 overTheirRequest = 0;
    std::array<RuleScore, adviceRuleName.spellings.size()> rules;
};

struct Backtest
{
    BacktestScores memory;
    BacktestScores time;
};

/// Asks each rule about each job, knowing only the runs that had ended when it was submitted. A rule may only lower a
/// request, and a job that it kills saves nothing.
Backtest backtest(const History &history);

} // namespace slipway
