#pragma once

#include "core/Finding.h"
#include "core/Result.h"

#include <QMap>

namespace slipway {

/// All that can be made of a script, however faulty.
struct ScriptReading
{
    JobRequest request;            ///< Without the options that cannot be read.
    QMap<RequestField, int> lines; ///< Of the directives that count, from 1.
    QList<Finding> findings;

    [[nodiscard]] int lineOf(RequestField field) const { return lines.value(field, 1); }
};

/// One scheduler's job script language. Stateless, so any thread may use it.
class ScriptDialect
{
public:
    virtual ~ScriptDialect() = default;

    /// No text of the request becomes a further directive; a value that cannot be written safely is refused.
    [[nodiscard]] virtual Result<QString> write(const JobRequest &request) const = 0;
    /// Reads a script as the scheduler would, and refuses what it would refuse.
    [[nodiscard]] virtual Result<JobRequest> read(const QString &script) const = 0;
    /// Reads on past every fault. Finds what is wrong with the directives, and with the use of the scheduler's
    /// variables.
    [[nodiscard]] virtual ScriptReading inspect(const QString &script) const = 0;
    /// Makes the script ask for the request, touching only the directives that differ. Its commands stay as they are.
    [[nodiscard]] virtual Result<QString> edit(const QString &script, const JobRequest &wanted) const = 0;
    /// What the scheduler's refusal means for the user. Never empty.
    [[nodiscard]] virtual Advice adviseOn(const QString &refusal) const = 0;

    /// The command that runs a program in an allocation, on the caller's terminal. The program's words go after it.
    [[nodiscard]] virtual Result<QStringList> interactiveCommand(const JobRequest &request,
                                                                 bool needsDisplay) const = 0;

    /// The variable that holds the index of an array's task.
    [[nodiscard]] virtual QString taskIndexVariable() const = 0;

    /// A fix that changes what the script asks for.
    [[nodiscard]] Fix changing(const QString &title, std::function<void(JobRequest &)> change) const
    {
        return {title, [this, change = std::move(change)](const QString &script) {
                    JobRequest wanted = inspect(script).request;
                    change(wanted);
                    return edit(script, wanted).value_or(script);
                }};
    }
};

} // namespace slipway
