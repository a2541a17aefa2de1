#include "core/Spelling.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/slurm/Inspect.h"
#include "schedulers/slurm/RequestOptions.h"

#include <QRegularExpression>

namespace slipway::slurm {
namespace {

QString usualForm(RequestField field)
{
    switch (field) {
    case RequestField::Time: return Tr::tr("Write hours:minutes:seconds, or days-hours:minutes:seconds.");
    case RequestField::Memory: return Tr::tr("Write a whole number and M, G or T, such as 4G.");

    default: return {};
    }
}

/// What a refused value most likely stands for.
QString repaired(const Option &option)
{
    static const QRegularExpression torqueTime(R"(\A(\d+):(\d+:\d+:\d+)\z)");
    static const QRegularExpression spokenTime(R"(\A(\d{1,4}) ?(?:(h)|(d)|m)[a-z]*\z)",
                                               QRegularExpression::CaseInsensitiveOption);
    QString value = option.value.value_or(QString());
    if (fieldOf(option.name) == RequestField::Memory) {
        const std::optional<qint64> mib = parseMemoryMiB(value);
        return mib ? memoryLiteral(*mib) : QString();
    }
    if (option.name != "time")
        return {};
    if (const QRegularExpressionMatch match = spokenTime.match(value); match.hasMatch()) {
        const int unitMinutes = match.hasCaptured(3) ? 24 * 60 : 60;
        return durationLiteral(std::chrono::minutes(match.captured(1).toInt()) *
                               (match.lastCapturedIndex() > 1 ? unitMinutes : 1));
    }
    return value.contains(torqueTime) ? value.replace(torqueTime, R"(\1-\2)") : QString();
}

class OptionInspector
{
public:
    OptionInspector(const Header &header, const QStringList &extraOptions, ScriptReading &reading)
        : m_header(header)
        , m_extraOptions(extraOptions)
        , m_reading(reading)
    {}

    void inspect(const Option &option)
    {
        if (reportMissingDash(option))
            return;
        if (!option.isKnown && !m_extraOptions.contains(option.name))
            reportUnknown(option);
        if (fieldOf(option.name) != RequestField::None)
            m_reading.lines[fieldOf(option.name)] = m_header.lineOf(option);
        if (const Result<> applied = applyOption(option, m_reading.request); !applied) {
            const QString value = repaired(option);
            JobRequest alone;
            const QString form = applyOption(option, alone) ? QString() : usualForm(fieldOf(option.name));
            report(Severity::Error, option, (applied.error().message + ' ' + form).trimmed(),
                   value.isEmpty() || value == option.value ? std::nullopt : rewriting(option, {option.name, value}));
            return;
        }
        if (option.name == "mail-type" && m_reading.request.otherOptions.contains(option.text()))
            report(Severity::Error, option,
                   Tr::tr("--mail-type takes BEGIN, END, FAIL or ALL, with commas between them."));
        if (option.value) {
            checkRepeat(option);
            checkUnits(option, *option.value);
            checkVariables(option, *option.value);
        }
    }

private:
    void report(Severity severity, const Option &option, const QString &message, std::optional<Fix> fix = {})
    {
        m_reading.findings.append({severity, m_header.lineOf(option), message, std::move(fix), fieldOf(option.name)});
    }

    [[nodiscard]] std::optional<Fix> rewriting(const Option &old, const Option &option) const
    {
        return Fix{Tr::tr("Change to %1").arg(quoteOption(option)),
                   [start = m_header.words[old.word].start, end = m_header.words[old.lastWord].end,
                    text = quoteOption(option)](QString script) { return script.replace(start, end - start, text); }};
    }

    /// sbatch reads -output=x as -o with the value "utput=x".
    bool reportMissingDash(const Option &option)
    {
        static const QStringList names = optionNames();
        const Word &word = m_header.words[option.word];
        const QString name = word.text.section('=', 0, 0).mid(1);
        if (!word.text.startsWith('-') || !names.contains(name))
            return false;
        // -e and -o take any file name, so the job runs.
        report(name.startsWith('e') || name.startsWith('o') ? Severity::Warning : Severity::Error, option,
               Tr::tr("--%1 needs two dashes. With one, sbatch reads it as -%2.").arg(name, name.first(1)),
               Fix{Tr::tr("Add the dash"), [start = word.start](QString script) { return script.insert(start, '-'); }});
        return true;
    }

    void reportUnknown(const Option &option)
    {
        static const QHash<QString, QString> synonyms{
            {"memory", "mem"},          {"walltime", "time"},   {"queue", "partition"},
            {"name", "job-name"},       {"workdir", "chdir"},   {"cores", "cpus-per-task"},
            {"ncpus", "cpus-per-task"}, {"email", "mail-user"}, {"timelimit", "time"}};
        const QString meant = synonyms.value(option.name.toLower(), closestSpelling(option.name, optionNames()));
        const bool isOfPyxis = option.name.startsWith("container-"); // A plug-in that many sites have.
        if (meant.isEmpty() || isOfPyxis) {
            // Only the scheduler's own test can tell.
            report(Severity::Note, option,
                   Tr::tr("sbatch has no option --%1, and refuses the job unless the site has added it.")
                       .arg(option.name.left(80)));
            return;
        }
        report(Severity::Error, option, Tr::tr("sbatch has no option --%1. Did you mean --%2?").arg(option.name, meant),
               rewriting(option, {meant, option.value}));
    }

    void checkRepeat(const Option &option)
    {
        const auto earlier = m_seen.constFind(option.name);
        if (earlier != m_seen.constEnd() && earlier->value != option.value && option.name != "mail-type") {
            report(Severity::Warning, *earlier,
                   Tr::tr("This --%1 has no effect, since line %2 gives it again.")
                       .arg(option.name)
                       .arg(m_header.lineOf(option)));
        }
        m_seen.insert(option.name, option);
    }

    void checkUnits(const Option &option, const QString &value)
    {
        static const QRegularExpression twoParts(R"(\A0*[1-9]\d?:\d\d\z)");
        static const QRegularExpression smallNumber(R"(\A[1-9]\d?\z)");
        if (option.name == "time" && value.contains(twoParts)) {
            report(Severity::Note, option,
                   Tr::tr("%1 is minutes:seconds, so the job gets %2. For hours:minutes, write %1:00.")
                       .arg(value, displayDuration(*parseDuration(value))),
                   rewriting(option, {option.name, value + ":00"}));
        } else if (fieldOf(option.name) == RequestField::Memory && value.contains(smallNumber)) {
            report(Severity::Warning, option, Tr::tr("Without a unit this is %1 MiB, not GiB.").arg(value),
                   rewriting(option, {option.name, value + 'G'}));
        }
    }

    void checkVariables(const Option &option, const QString &value)
    {
        static const QRegularExpression variable(R"(\$\{?([A-Za-z_]\w*)\}?|\A~(?=/))");
        static const QHash<QString, QString> patterns{{"USER", "%u"},
                                                      {"SLURM_JOB_ID", "%j"},
                                                      {"SLURM_JOBID", "%j"},
                                                      {"J", "%J"},
                                                      {"JOB_ID", "%j"},
                                                      {"PBS_JOBID", "%j"},
                                                      {"SLURM_JOB_NAME", "%x"},
                                                      {"JOB_NAME", "%x"},
                                                      {"SLURM_ARRAY_JOB_ID", "%A"},
                                                      {"SLURM_ARRAY_TASK_ID", "%a"},
                                                      {"TASK_ID", "%a"}};
        const QRegularExpressionMatch match = variable.match(value);
        if (!match.hasMatch() || option.name == "wrap")
            return;
        const QString message =
            Tr::tr("Variables are not expanded in #SBATCH lines, so %1 stays as it is written.").arg(match.captured());
        const QString pattern =
            fieldOf(option.name) == RequestField::Output ? patterns.value(match.captured(1)) : QString();
        if (pattern.isEmpty()) {
            report(Severity::Warning, option, message + ' ' + Tr::tr("Use its value instead."));
            return;
        }
        report(Severity::Warning, option, message + ' ' + Tr::tr("In a file's name, Slurm fills in %1.").arg(pattern),
               rewriting(option, {option.name, QString(value).replace(match.captured(), pattern)}));
    }

    const Header &m_header;
    const QStringList &m_extraOptions;
    ScriptReading &m_reading;
    QHash<QString, Option> m_seen;
};

} // namespace

void inspectOptions(const Header &header, const ScriptDialect &dialect, const QStringList &extraOptions,
                    ScriptReading &reading)
{
    reading.findings += header.faults;
    OptionInspector inspector(header, extraOptions, reading);
    for (const Option &option : header.options)
        inspector.inspect(option);

    const JobRequest &request = reading.request;
    const bool hasTaskCount = request.tasks || request.tasksPerNode ||
                              (request.nodes && request.nodes->least == request.nodes->most) ||
                              std::ranges::count(header.options, "gpus", &Option::name) > 0;
    if (request.gpus && request.gpus->per == Per::Task && !hasTaskCount) {
        reading.findings.append(
            {Severity::Error, reading.lineOf(RequestField::Gpus), Tr::tr("GPUs per task need a number of tasks."),
             dialect.changing(Tr::tr("Ask for one task"), [](JobRequest &wanted) { wanted.tasks = 1; }),
             RequestField::Gpus});
    }
}

} // namespace slipway::slurm
