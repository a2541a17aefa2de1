#include "services/wizard/DraftSender.h"

#include <QFileInfo>

namespace slipway {

void DraftSender::send(ClusterSession &session, const Draft &draft)
{
    m_session = &session;
    const JobScript script{draft.bytes(), QFileInfo(draft.path()).fileName()};
    // The scheduler takes the folder's name as it is, so "~" and "$USER" in it are slips that must not be made real.
    const QString &folder = draft.request().workDirectory;
    const bool needsFolder = !folder.isEmpty() && !folder.contains('$') && !folder.startsWith('~');
    if (!session.capabilities().hasFiles || (draft.uploads().isEmpty() && !needsFolder)) {
        submit(script);
        return;
    }
    m_upload = new Transfer(session, Copier::upload(draft.uploads(), folder == homeFolder ? QString() : folder), this);
    emit uploading({});
    connect(m_upload, &Transfer::progressed, this, &DraftSender::uploading);
    connect(m_upload, &Transfer::finished, this, [this, script](const std::optional<Error> &problem) {
        m_upload->deleteLater();
        if (!problem)
            submit(script);
        else // Not Refused, which would be taken for the scheduler's word.
            finish(fail(ErrorKind::Unreachable, problem->message));
    });
}

void DraftSender::cancel()
{
    if (m_upload)
        m_upload->cancel();
}

void DraftSender::submit(const JobScript &script)
{
    emit submitting();
    m_session->submit(script, this, [this](const Submitter::Attempt &attempt) {
        if (attempt.jobId || attempt.jobId.error().kind != ErrorKind::OutcomeUnknown) {
            finish(attempt.jobId);
            return;
        }
        emit unconfirmed(attempt.jobId.error());
        connect(m_session, &ClusterSession::submissionSettled, this,
                [this, tag = attempt.submission.tag](const Settlement &settlement) {
                    if (settlement.submission.tag == tag)
                        finish(settlement.jobId ? Result<QString>(*settlement.jobId)
                                                : fail(ErrorKind::Unreachable, settlement.text()));
                });
    });
}

void DraftSender::finish(const Result<QString> &jobId)
{
    ClusterSession *session = std::exchange(m_session, nullptr);
    if (session)
        disconnect(session, nullptr, this, nullptr);
    emit finished(session, jobId);
}

} // namespace slipway
