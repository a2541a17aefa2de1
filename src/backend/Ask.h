#pragma once

#include "core/Log.h"
#include "schedulers/Scheduler.h"
#include "transport/Transport.h"

namespace slipway {

inline constexpr Seconds commandTimeout{120};

/// Runs a query that changes nothing, and reads its answer.
template <typename T>
Result<T> ask(Transport &transport, const Query<T> &query)
{
    return transport.query({query.script, commandTimeout, {}, query.shownAs})
        .and_then([&query](const CommandOutput &output) {
            Result<T> answer = query.read(output);
            if (!answer)
                qCInfo(schedulerLog).noquote() << answer.error().message;
            return answer;
        });
}

} // namespace slipway
