#pragma once

#include "files/Transfer.h"
#include "wizard/Draft.h"

namespace slipway {

/// Sends a draft: makes its folder, uploads its files, and submits it once. One job is on its way at a time.
class DraftSender : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    void send(ClusterSession &session, const Draft &draft);
    /// Possible only while files are being uploaded.
    void cancel();
    /// Null once the job's fate is known.
    [[nodiscard]] ClusterSession *session() const { return m_session; }

signals:
    /// Whoever shows it must answer its conflicts.
    void uploadStarted(slipway::Transfer *transfer);
    void uploading(const slipway::CopyProgress &progress);
    void submitting();
    /// No answer came. It goes on looking for the job, and finishes when that is settled.
    void unconfirmed(const slipway::Error &error);
    void finished(slipway::ClusterSession *session, const slipway::Result<QString> &jobId);

private:
    void submit(const JobScript &script);
    void finish(const Result<QString> &jobId);

    QPointer<ClusterSession> m_session;
    QPointer<Transfer> m_upload;
};

} // namespace slipway
