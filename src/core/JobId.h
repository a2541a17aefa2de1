#pragma once

#include <QString>

namespace slipway {

/// The parts of an id as its scheduler spells it: "12_3" and "12_[4-9]" in Slurm, "12[3].server" and "12[].server" in
/// PBS, "12.3" and "12.4-9:1" in Grid Engine. A job that went to another of the site's Slurm clusters has that
/// name in front, as in "other/12_3". The views refer to the text.
class JobId
{
public:
    explicit JobId(QStringView text);

    /// Empty for the cluster that Slipway is connected to.
    [[nodiscard]] QStringView cluster() const { return m_cluster; }
    /// The same for an array and all its tasks. It includes the cluster.
    [[nodiscard]] QStringView number() const { return m_number; }
    /// As parseArray() reads them. Empty for a job, and for an array as a whole.
    [[nodiscard]] QStringView tasks() const { return m_tasks; }
    /// Whether it stands for whichever of an array's tasks still wait, so that it changes as they start.
    [[nodiscard]] bool isTaskSet() const { return m_isTaskSet; }
    /// The id of the array, or else of the job itself.
    [[nodiscard]] QString whole() const;
    /// Another task of the same array.
    [[nodiscard]] QString ofTask(const QString &index) const;
    /// The id itself, or the array's for a set of tasks.
    [[nodiscard]] QString lasting() const { return m_isTaskSet ? whole() : m_text.toString(); }
    [[nodiscard]] QString withoutServer() const { return m_text.chopped(m_server.size()).toString(); }
    /// As that cluster itself spells it.
    [[nodiscard]] QString withoutCluster() const { return m_text.sliced(m_text.indexOf(u'/') + 1).toString(); }

private:
    QStringView m_text;
    QStringView m_cluster;
    QStringView m_number;
    QStringView m_tasks;
    QStringView m_server; ///< With its dot.
    QChar m_opener;
    bool m_isTaskSet = false;
};

} // namespace slipway
