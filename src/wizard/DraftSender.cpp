#include "wizard/DraftSender.h"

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
    emit uploadStarted(m_upload);
    emit uploading({});
    connect(m_upload, &Transfer::progressed, this, &DraftSender::uploading);
    connect(m_upload, &Transfer::finished, this, [this, script](const std::optional<Error> &problem) {
        m_upload->deleteLater();
        if (!problem)
            submit(script);
        else // Not Refused, which would be taken for the scheduler's word.
            finish(fail(ErrorKind::Unreachable, problem->message, problem->advice));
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
    m_session->submit(
        script, this, [this](const Result<QString> &jobId) { finish(jobId); },
        [this](const Error &error) { emit unconfirmed(error); });
}

void DraftSender::finish(const Result<QString> &jobId)
{
    emit finished(std::exchange(m_session, nullptr), jobId);
}

} // namespace slipway
