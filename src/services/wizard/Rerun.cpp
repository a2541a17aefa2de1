#include "services/wizard/Rerun.h"

#include "core/Tr.h"

namespace slipway {

Result<QByteArray> scriptToRunAgain(ClusterBackend &backend, const Job &job, const RequestChange &change)
{
    const Result<std::optional<QByteArray>> script = backend.scriptOf(job.id);
    if (!script)
        return fail(script.error());
    if (!*script)
        return fail(ErrorKind::Refused, Tr::tr("The cluster no longer has the script of job %1.").arg(job.id),
                    Tr::tr("Open your own copy of it."));

    const ScriptDialect &dialect = *backend.capabilities().dialect;
    const QString text = QString::fromUtf8(**script);
    JobRequest request = dialect.inspect(text).request;
    for (const auto &[field, known] :
         {std::pair(&request.partition, job.partition), std::pair(&request.account, job.account),
          std::pair(&request.name, job.name.simplified()), std::pair(&request.workDirectory, job.workDirectory)}) {
        if (field->isEmpty())
            *field = known;
    }
    if (!request.timeLimit)
        request.timeLimit = job.timeLimit;
    if (change)
        change(request);
    return dialect.edit(text, request).map([&](const QString &edited) {
        return edited == text ? **script : edited.toUtf8();
    });
}

} // namespace slipway
