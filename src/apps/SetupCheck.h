#pragma once

#include "backend/ClusterBackend.h"

namespace slipway {

struct SetupItem
{
    QString subject;
    bool isGood = false;
    QString text;
};

/// Whether the account is ready for apps. It blocks, and submits nothing.
Result<QList<SetupItem>> checkSetup(ClusterBackend &backend, const Site &site);

} // namespace slipway
