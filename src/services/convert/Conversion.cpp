#include "services/convert/Conversion.h"

#include "core/JobId.h"
#include "core/Language.h"
#include "schedulers/Dialects.h"
#include "schedulers/pbs/Shape.h"
#include "services/check/Checker.h"
#include "services/convert/Commands.h"
#include "services/wizard/Staging.h"

#include <QDir>
#include <QSet>

namespace slipway {
namespace {

constexpr auto goHome = "cd || exit # The job starts in the home folder.\n";

/// The comments between the directives, which are no part of a request.
QString headerComments(const QString &script, const QString &commands)
{
    static const QRegularExpression remark(R"(\A\s*#(?!!|\$|PBS\s|SBATCH))");
    const QStringList later = commands.split('\n');
    const QSet<QString> isLater(later.begin(), later.end());
    QString comments;
    for (const QString &line : script.split('\n')) {
        if (!line.trimmed().isEmpty() && !line.trimmed().startsWith('#'))
            break;
        if (line.contains(remark) && !isLater.contains(line))
            comments += line + '\n';
    }
    return comments;
}

class Converter
{
public:
    Converter(const ScriptReading &reading, SchedulerKind from, SchedulerKind to)
        : m_request(reading.request)
        , m_from(from)
        , m_to(to)
        , m_losses(reading.approximations)
    {}

    Result<Conversion> convert(const QString &comments, const Site &site)
    {
        if (m_request.commands.contains(goHome)) {
            m_request.commands.remove(goHome);
            m_request.workDirectory = homeFolder;
        }
        CommandTranslator translator(m_request, m_from, m_to);
        m_request.commands = translator.translate(m_request.commands);
        if (stagingOf('\n' + m_request.commands))
            carryStagingAndOtherOptions();
        else
            carryOtherOptions();
        renameQueue(site);
        respellDependencies();
        shiftArray();
        carryStartFolder();
        m_losses += dialectOf(m_to).dropUnsupported(m_request) + translator.approximations() + translator.leftovers();
        if (const QString definitions = translator.definitions(shell().value_or(Shell::Bash)); shell())
            m_preface += definitions;
        else if (!definitions.isEmpty())
            m_losses.append(Tr::tr("Only a shell's script can be given these: %1").arg(definitions));

        QStringList parts{{}, comments, m_preface, m_request.commands};
        for (QString &loss : m_losses)
            parts.first() += "# " + Tr::tr("Not converted: %1").arg(loss = loss.simplified()) + '\n';
        parts.removeAll(QString());
        m_request.commands = parts.join('\n');
        return dialectOf(m_to).write(m_request).map(
            [this](const QString &script) { return Conversion{m_from, m_to, script, m_losses}; });
    }

private:
    [[nodiscard]] std::optional<Shell> shell() const { return shellOf(m_request.interpreter); }

    /// Only the environment is asked for in ways that match. Slurm passes all of it on unless it is told otherwise.
    void carryOtherOptions()
    {
        static const QRegularExpression variable(R"(\A-v (\w+=[^\s,'"]*)\z)");
        static const QRegularExpression exported(R"(\A--export=ALL((?:,\w+=[^\s,'"#]*)*)\z)");
        QStringList assignments;
        bool passesAll = false;
        for (const QString &option : std::exchange(m_request.otherOptions, {})) {
            if (const auto one = variable.match(option); one.hasMatch())
                assignments.append(one.captured(1));
            else if (const auto all = exported.match(option); all.hasMatch())
                assignments += all.captured(1).split(',', Qt::SkipEmptyParts);
            else if (option != "-V" && option != "--ignore-pbs")
                m_losses.append(Tr::tr("%2 has no equivalent in %1.")
                                    .arg(displayName(m_to), QString(option).remove(pbs::chunkExtra.toString())));
            passesAll |= option == "-V" || option.contains(exported);
        }
        if (m_to == SchedulerKind::Slurm && (passesAll || !assignments.isEmpty()))
            m_request.otherOptions = {(QStringList{"--export=ALL"} + assignments).join(',')};
        if (m_to != SchedulerKind::Slurm && passesAll)
            m_request.otherOptions.append("-V");
        for (const QString &assignment : m_to == SchedulerKind::Slurm ? QStringList() : assignments)
            m_request.otherOptions.append("-v " + assignment);
    }

    /// Each scheduler has its own way to stop a staged job in time.
    void carryStagingAndOtherOptions()
    {
        const QString script = "#!" + m_request.interpreter + '\n' + m_request.commands;
        std::optional<Staging> staging = stagingOf(script);
        const Seconds margin = marginOf(*staging, m_request);
        std::optional<Staging> none;
        stopInTime(m_request, none, margin, dialectOf(m_from));
        carryOtherOptions();
        stopInTime(m_request, staging, margin, dialectOf(m_to));
        m_request.commands = withStaging(script, staging).section('\n', 1);
    }

    void renameQueue(const Site &site)
    {
        QStringList queues = m_request.partition.split(',', Qt::SkipEmptyParts);
        for (QString &queue : queues) {
            if (queue.contains('@'))
                m_losses.append(Tr::tr("Of the queue %1, only its name is kept.").arg(queue));
            queue = queue.section('@', 0, 0);
            queue = m_to == site.formerScheduler ? site.renamedQueues.key(queue, queue)
                                                 : site.renamedQueues.value(queue, queue);
        }
        queues.removeAll("*");
        if (queues.size() > 1 && (m_to == SchedulerKind::PbsPro || m_to == SchedulerKind::Torque)) {
            m_losses.append(Tr::tr("%1 takes one queue, so only the first of %2 is kept.")
                                .arg(displayName(m_to), queues.join(", ")));
            queues.resize(1);
        }
        m_request.partition = queues.join(',');
    }

    void respellDependencies()
    {
        for (Dependency &dependency : m_request.dependencies) {
            const JobId id(dependency.jobId);
            if (dependency.jobId.isEmpty() || !dependency.jobId.front().isDigit())
                continue;
            QString spelt = id.number().toString();
            if (!id.tasks().isEmpty() && m_to == SchedulerKind::GridEngine)
                m_losses.append(
                    Tr::tr("Grid Engine waits for a whole array, not for its task %1.").arg(dependency.jobId));
            else if (!id.tasks().isEmpty())
                spelt += (m_to == SchedulerKind::Slurm ? "_%1" : QString("[%1]")).arg(id.tasks());
            dependency.jobId = spelt;
        }
    }

    /// Grid Engine counts from 1, so the script takes the 1 off again.
    void shiftArray()
    {
        if (m_to != SchedulerKind::GridEngine || !m_request.array || !shell() ||
            std::ranges::count(m_request.array->ranges, 0, &IndexRange::first) == 0)
            return;
        for (IndexRange &range : m_request.array->ranges)
            range = {range.first + 1, range.last + 1, range.step};
        const QString lower = shell() == Shell::Bash ? "%1=$((%1 - 1))\n" : "setenv %1 `expr $%1 - 1`\n";
        m_preface += lower.arg("SGE_TASK_ID");
        for (const char *bound : {"SGE_TASK_FIRST", "SGE_TASK_LAST"}) {
            if (m_request.commands.contains(bound))
                m_preface += lower.arg(bound);
        }
        m_losses.append(
            Tr::tr("Grid Engine has no task 0. The tasks are numbered from 1; the commands still count from 0."));
    }

    void carryStartFolder()
    {
        // Only Slurm takes a relative folder to be below the one of submission.
        const QString folder = QDir::cleanPath(m_request.workDirectory);
        if (m_to != SchedulerKind::Slurm && QDir::isRelativePath(folder) && !folder.startsWith('~') && shell()) {
            m_request.workDirectory.clear();
            if (folder.isEmpty() || folder == ".")
                return;
            m_preface += "cd " + quotePathFor(*shell(), folder) + " || exit\n";
            for (QString *path : {&m_request.outputPath, &m_request.errorPath})
                *path = path->isEmpty() ? *path : QDir(folder).filePath(*path);
        }
        if (m_to != SchedulerKind::Slurm || m_request.workDirectory != homeFolder)
            return;
        m_request.workDirectory.clear();
        if (shell())
            m_preface += goHome;
        else
            m_losses.append(Tr::tr("The job started in the home folder, and now starts where it is submitted."));
    }

    JobRequest m_request;
    SchedulerKind m_from;
    SchedulerKind m_to;
    QStringList m_losses;
    QString m_preface;
};

} // namespace

Result<Conversion> convertScript(const QString &script, SchedulerKind to, const Site &site,
                                 std::optional<SchedulerKind> from)
{
    const QString plain = plainScript(script);
    from = from ? from : schedulerOfScript(plain);
    if (!from)
        return fail(ErrorKind::BadInput, Tr::tr("The script has no #SBATCH, #PBS or #$ directives to convert."));
    if (from == to)
        return Conversion{to, to, plain};
    // A missing #! line is no reason to refuse: one is written anyway.
    const ScriptDialect &source = dialectOf(*from);
    if (const Result<JobRequest> read = source.read(plain);
        !read && (plain.startsWith("#!") || !source.read("#!/bin/bash\n" + plain)))
        return fail(read.error().kind, read.error().message,
                    Tr::tr("%1 would refuse the script, so mend that first.").arg(displayName(*from)));
    const auto convert = [&] {
        const ScriptReading reading = source.inspect(plain);
        return Converter(reading, *from, to).convert(headerComments(plain, reading.request.commands), site);
    };
    // The losses are told in the user's language, but the script, which repeats them, is the same in all.
    return convert().and_then([&convert](const Conversion &told) {
        const EnglishOnly english;
        return convert().map([&told](Conversion written) {
            written.losses = told.losses;
            return written;
        });
    });
}

} // namespace slipway
