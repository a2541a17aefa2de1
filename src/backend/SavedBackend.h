#pragma once

#include "backend/ClusterBackend.h"

namespace slipway {

/// A file or folder of a scheduler's output or configuration, each file recognised by its content.
class SavedBackend final : public ClusterBackend
{
public:
    static Result<std::unique_ptr<ClusterBackend>> open(const QString &path);

    explicit SavedBackend(Snapshot snapshot);

    [[nodiscard]] Capabilities capabilities() const override;
    Result<SnapshotPtr> poll() override { return m_snapshot; }

private:
    SnapshotPtr m_snapshot;
};

} // namespace slipway
