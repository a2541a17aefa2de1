#pragma once

#include "backend/SavedBackend.h"
#include "tests/support/Suite.h"

namespace slipway::test {

/// Fails the test if the saved output cannot be read.
inline Snapshot opened(const QString &path)
{
    const Result<SnapshotPtr> snapshot = SavedBackend::open(path).and_then(&ClusterBackend::pollCluster);
    QTest::qVerify(snapshot.has_value(), "opened", qUtf8Printable(messageOf(snapshot)), __FILE__, __LINE__);
    return snapshot ? **snapshot : Snapshot();
}

} // namespace slipway::test
