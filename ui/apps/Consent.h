#pragma once

#include "apps/LaunchOrder.h"
#include "session/ClusterSource.h"

class QWidget;

/// The user's agreement to start a program without its protection. For a graphical one it is kept, for that program on
/// that cluster. Who can reach a web program depends on the day, so that is asked each time.
namespace slipway::ui::consent {

bool isKept(const ClusterSource &cluster, const LaunchOrder &order);

/// Calls back at once for a protected launch, which takes back a kept agreement.
void obtain(QWidget *parent, const ClusterSource &cluster, const LaunchOrder &order,
            const std::function<void()> &agreed);

} // namespace slipway::ui::consent
