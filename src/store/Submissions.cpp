#include "store/Submissions.h"

namespace slipway {

Result<QList<UnconfirmedSubmission>> loadUnconfirmed(Database &database, const QString &cluster)
{
    const auto rows = database.select(
        "SELECT tag, job_name, sent_at FROM unconfirmed_submissions WHERE cluster = ? ORDER BY sent_at", {cluster});
    if (!rows)
        return fail(rows.error());
    QList<UnconfirmedSubmission> submissions;
    for (const Database::Row &row : *rows)
        submissions.append({row[0].toString(), row[1].toString(), fromEpoch(row[2].toLongLong())});
    return submissions;
}

Result<> saveUnconfirmed(Database &database, const QString &cluster, const UnconfirmedSubmission &submission)
{
    return database.execute("INSERT INTO unconfirmed_submissions (tag, cluster, job_name, sent_at) VALUES (?, ?, ?, ?)",
                            {submission.tag, cluster, submission.jobName, toEpoch(submission.sentAt)});
}

Result<> removeUnconfirmed(Database &database, const QString &tag)
{
    return database.execute("DELETE FROM unconfirmed_submissions WHERE tag = ?", {tag});
}

} // namespace slipway
