#pragma once

#include "forecast/Forecast.h"

namespace slipway {

/// A forecast's stays, laid out with a row for each node and each job on its share of the row's height.
struct Timeline
{
    enum class Measure { Cpus, Gpus };

    struct Bar
    {
        qsizetype stay = 0;
        float top = 0; ///< As shares of the row.
        float height = 1;
    };

    struct Row
    {
        qsizetype node = 0;
        std::vector<Bar> bars;
    };

    ForecastPtr forecast;
    std::vector<Row> rows; ///< Those with planned jobs come first.
    Instant end;           ///< Up to which most of what is of interest happens.
};

/// Of GPUs, only the nodes that have some get a row.
Timeline timelineOf(const ForecastPtr &forecast, Timeline::Measure measure);

} // namespace slipway
