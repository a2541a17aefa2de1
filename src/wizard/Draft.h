#pragma once

#include "async/Worker.h"
#include "check/Checker.h"
#include "core/JobScript.h"
#include "core/WorkingFile.h"

#include <QTimer>

namespace slipway {

class History;

/// The job that is being written. Its script is the only truth: the form and the editor both read it and both change
/// it. It is checked at every change, and is on disk a moment later.
class Draft : public QObject
{
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;

    /// Goes on from what is in that file, or in one beside it if another window has it open.
    explicit Draft(QString storePath);
    /// One that is never on disk.
    Draft() = default;
    ~Draft() override;

    /// Why the stored draft could not be read. It has been put aside, not lost.
    [[nodiscard]] const std::optional<Error> &restoreProblem() const { return m_restoreProblem; }

    /// Writes it to disk now, rather than a moment later.
    Result<> store();
    /// The files of unsent drafts that other windows have left behind, the latest first.
    [[nodiscard]] QStringList otherDrafts() const;
    /// Goes on with one of those. This draft stays in its own file.
    Result<> switchTo(const QString &storePath);

    /// The cluster to check against. Until there is one, nothing is checked and no request can be changed.
    void setCluster(const ScriptDialect &dialect, const Site &site);
    void setSnapshot(SnapshotPtr snapshot);
    void setModules(ModuleList modules);
    /// The scheduler's answer to the script as it is now. It is forgotten at the next change.
    void setDryRun(std::optional<DryRun> answer);
    /// Null for none.
    void setHistory(const std::shared_ptr<const History> &history);
    [[nodiscard]] const std::shared_ptr<const History> &history() const { return m_history; }
    [[nodiscard]] Checker *checker() const { return m_checker.get(); }

    /// Starts again from a script. `path` is the file that it came from, if any.
    void start(const QByteArray &script, const QString &path = {}, const JobOrigin &origin = {});
    void setText(const QString &text);
    /// What the cluster's scheduler cannot ask for is refused.
    void changeRequest(const std::function<void(JobRequest &)> &change);
    void apply(const Fix &fix);
    /// With the modules that it needs first, as soon as those are known.
    void addModule(const QString &name);
    void setUploads(const QStringList &localPaths);
    /// An empty folder for none.
    void setProject(const QString &localFolder, bool fetchesResults);
    /// As changeRequest(), for any set of tasks. See script/TaskChoice.h.
    void setTasks(const std::optional<ArrayRequest> &array);

    /// Also for those steps of a pipeline that had the same folder as its first.
    void setFolder(const QString &folder);

    // In a pipeline, the script is that of the step that is chosen.
    /// The new step follows the last, starts as its copy, and is chosen.
    void addStep();
    void chooseStep(int step);
    /// It keeps the step's folder.
    void replaceStep(const QByteArray &script);
    /// Those that followed it then follow what it did.
    void removeStep();
    void setStepAfter(const QList<int> &earlierSteps);
    /// Of the steps that were due, in their order, when not all could be submitted. The next is chosen.
    void noteStepsSubmitted(const QStringList &jobIds, const QString &cluster);
    /// Submitting it again makes a new job or pipeline, which belongs to no earlier one.
    void markSubmitted();
    /// Writes the script to a file, which becomes its path.
    Result<> saveAs(const QString &path);
    /// It has been submitted or kept as a template, so starting again loses nothing.
    void markKept();

    [[nodiscard]] bool isEmpty() const { return m_bytes.isEmpty(); }
    /// Whether it holds work that is nowhere else.
    [[nodiscard]] bool isModified() const { return m_isModified; }
    /// Exactly what it was started from, until something is changed.
    [[nodiscard]] const QByteArray &bytes() const { return m_bytes; }
    /// With LF line ends.
    [[nodiscard]] const QString &text() const { return m_text; }
    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] const JobOrigin &origin() const { return m_origin; }
    [[nodiscard]] const QStringList &uploads() const { return m_origin.uploads; }
    [[nodiscard]] bool isPipeline() const { return !m_origin.pipeline.steps.isEmpty(); }
    /// Whether it is still that job or pipeline, whichever step is chosen.
    [[nodiscard]] bool isStill(const JobScript &sent) const;
    /// Where the uploads and the project go: the job's folder, or that of a pipeline's first step.
    [[nodiscard]] QString folder() const;
    /// The first error of a script that would be submitted. It names a pipeline's step.
    [[nodiscard]] std::optional<QString> firstError() const;
    /// The scheduler that it is written for, if that is not the cluster's.
    [[nodiscard]] const ScriptDialect *foreignDialect() const;
    [[nodiscard]] const CheckReport &report() const { return m_report; }
    [[nodiscard]] const JobRequest &request() const { return m_report.request; }

signals:
    /// Before changed(), when the script is another one altogether.
    void started();
    /// The script or the origin; checked() comes first.
    void changed();
    /// There is a new report.
    void checked();
    void changeRefused(const slipway::Error &error);
    void storeFailed(const slipway::Error &error);

private:
    void restore();
    void setBytes(const QByteArray &bytes);
    void check();

    void announceStart();
    [[nodiscard]] QByteArray stored() const;

    std::optional<WorkingFile> m_file;
    std::optional<Error> m_restoreProblem;
    QByteArray m_bytes;
    QString m_text;
    QString m_path;
    JobOrigin m_origin;
    bool m_isModified = false;
    bool m_needsStoring = false;
    std::unique_ptr<Checker> m_checker;
    std::shared_ptr<const History> m_history;
    CheckReport m_report;
    std::optional<DryRun> m_dryRun;
    QStringList m_addedModules; ///< Those whose prerequisites are still unknown.
    QTimer m_storeTimer;
    std::optional<Worker> m_writer; ///< A home folder on a network can be slow.
};

} // namespace slipway
