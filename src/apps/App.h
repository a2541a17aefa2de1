#pragma once

#include "apps/AppMemory.h"
#include "session/ClusterSession.h"

namespace slipway {

/// One program that was started from a launcher, with its job.
class App : public QObject
{
    Q_OBJECT

public:
    /// Frees its allocation, also while it waits.
    void stop();

    [[nodiscard]] ClusterSession &session() const { return m_session; }
    /// Of one that was not started here, perhaps only the launcher and the name.
    [[nodiscard]] const LaunchOrder &order() const { return m_order; }
    /// Empty unless it was started here.
    [[nodiscard]] const QString &commandText() const { return m_commandText; }
    /// Empty until the scheduler has said it.
    [[nodiscard]] const QString &jobId() const { return m_jobId; }
    [[nodiscard]] const std::optional<Job> &job() const { return m_job; }
    /// Whether the job is another's, which goes on without it.
    [[nodiscard]] bool isVisit() const { return m_isVisit; }
    [[nodiscard]] bool isOver() const { return m_isOver; }
    [[nodiscard]] bool wasStopped() const { return m_wasStopped; }
    /// Whether Stop could end something that the user has not saved.
    [[nodiscard]] virtual bool mayHoldWork() const;
    /// Its wait in the queue and its time left, or how it ended.
    [[nodiscard]] virtual QString status() const;
    [[nodiscard]] const std::optional<Error> &problem() const { return m_problem; }
    /// Something to know that is no problem.
    [[nodiscard]] const QString &remark() const { return m_remark; }
    [[nodiscard]] bool mayWorkUnpacked() const;
    [[nodiscard]] bool mayWorkUnprotected() const;

signals:
    void changed();

protected:
    App(ClusterSession &session, LaunchOrder order, QObject *parent);

    /// It lets go of what it holds here: when it is stopped, and when it ends.
    virtual void release() = 0;
    /// The job is listed, and is not being cancelled.
    virtual void followJob(const Job &job) = 0;
    [[nodiscard]] virtual bool isBeingSubmitted() const { return false; }

    /// Calls back unless a path is missing, which ends it, or it has been stopped meanwhile.
    void prepare(QString commandText, std::function<void()> begin);
    void setJobId(const QString &id, bool isVisit = false);
    void setProblem(std::optional<Error> problem);
    void setRemark(const QString &remark);
    /// Only its end is kept.
    void noteOutput(const QByteArray &bytes);
    [[nodiscard]] QString lastOutput() const { return QString::fromUtf8(m_lastOutput); }
    void clearOutput() { m_lastOutput.clear(); }
    void end(std::optional<Error> problem);
    void remember(const std::function<void(Remembered &)> &change);

    static constexpr qsizetype keptOutputBytes = 4096;

private:
    void lookAtJob();

    ClusterSession &m_session;
    LaunchOrder m_order;
    QString m_commandText;
    QString m_jobId;
    std::optional<Job> m_job;
    QByteArray m_lastOutput;
    std::optional<Error> m_problem;
    QString m_remark;
    bool m_isVisit = false;
    bool m_wasStopped = false;
    bool m_isOver = false;
};

} // namespace slipway
