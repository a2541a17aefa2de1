#pragma once

#include "core/ArrayIndices.h"
#include "schedulers/ScriptDialect.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace slipway::toy {

/// One directive, on the second line, holds the request as JSON.
class ToyDialect final : public ScriptDialect
{
public:
    [[nodiscard]] const SchedulerTraits &traits() const override
    {
        static const SchedulerTraits traits{.id = "toy", .name = "Toy", .directive = "#TOY ", .commands = "toy"};
        return traits;
    }

    QStringList dropUnsupported(JobRequest & /*request*/) const override { return {}; }

    [[nodiscard]] Result<QString> write(const JobRequest &request) const override
    {
        const QJsonObject options{{"name", request.name},
                                  {"queue", request.partition},
                                  {"cpus", request.totalCpus()},
                                  {"gpus", request.totalGpus()},
                                  {"mib", request.totalMemoryMiB().value_or(0)},
                                  {"seconds", qint64{request.timeLimit.value_or(Seconds(0)).count()}},
                                  {"hold", request.hold},
                                  {"begin", request.begin ? qint64{toEpoch(std::get<Instant>(*request.begin))} : 0},
                                  {"tasks", request.array ? arrayLiteral(*request.array) : QString()}};
        return "#!/bin/bash\n#TOY " + QString::fromUtf8(QJsonDocument(options).toJson(QJsonDocument::Compact)) + '\n' +
               request.commands + '\n';
    }

    [[nodiscard]] Result<JobRequest> read(const QString &script) const override
    {
        const QJsonObject options =
            QJsonDocument::fromJson(script.section('\n', 1, 1).section(' ', 1).toUtf8()).object();
        JobRequest request{.name = options["name"].toString(),
                           .partition = options["queue"].toString(),
                           .cpusPerTask = options["cpus"].toInt(),
                           .memory = MemoryRequest{options["mib"].toInteger()},
                           .gpus = GpuRequest{options["gpus"].toInt()},
                           .begin = fromEpoch(options["begin"].toInteger()),
                           .hold = options["hold"].toBool(),
                           .commands = script.section('\n', 2)};
        if (const qint64 seconds = options["seconds"].toInteger(); seconds > 0)
            request.timeLimit = Seconds(seconds);
        if (const QString tasks = options["tasks"].toString(); !tasks.isEmpty())
            request.array = parseArray(tasks).value();
        return request;
    }

    [[nodiscard]] ScriptReading inspect(const QString &script) const override { return {*read(script)}; }
    [[nodiscard]] Result<QString> edit(const QString & /*script*/, const JobRequest &wanted) const override
    {
        return write(wanted);
    }
    [[nodiscard]] Advice adviseOn(const QString &refusal) const override
    {
        return {.field = refusal.contains("memory") ? RequestField::Memory : RequestField::None,
                .text = "Ask for less."};
    }

    [[nodiscard]] Result<InteractiveCommand> interactiveCommand(const JobRequest & /*request*/,
                                                                bool /*needsDisplay*/) const override
    {
        return fail(ErrorKind::Refused, "Toy runs only batch jobs.");
    }
};

} // namespace slipway::toy
