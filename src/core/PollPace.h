#pragma once

#include "core/Time.h"

namespace slipway {

/// How often a cluster may be asked. Every poll costs its scheduler, which all its users share.
struct PollPace
{
    Seconds interval{30};
    Seconds floor{5}; ///< No two polls come closer than this, whatever the user clicks.

    bool operator==(const PollPace &) const = default;
};

} // namespace slipway
