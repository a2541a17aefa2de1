#include "core/Units.h"
#include "schedulers/pbs/Shape.h"
#include "schedulers/qsub/Threads.h"
#include "schedulers/qsub/Values.h"

namespace slipway::pbs {
namespace {

using qsub::Family;

/// Tasks and GPUs that do not divide evenly go one each to the first nodes, so that the totals stay exact.
QList<Chunk> chunksOf(const JobRequest &request)
{
    const qint64 tasks = request.totalTasks();
    const qint64 gpus = request.totalGpus();
    const qint64 parts = request.spreadsFreely() ? tasks : request.minNodes();
    std::array bounds{qint64{0}, tasks % parts, gpus % parts, parts};
    std::ranges::sort(bounds);
    QList<Chunk> chunks;
    for (std::size_t index = 1; index < bounds.size(); ++index) {
        const qint64 first = bounds.at(index - 1);
        const auto share = [=](qint64 total) {
            return static_cast<int>(total / parts + (first < total % parts ? 1 : 0));
        };
        const qint64 cpus = qint64{share(tasks)} * request.cpusPerTask.value_or(1);
        Chunk chunk{static_cast<int>(bounds.at(index) - first), share(tasks), static_cast<int>(cpus), share(gpus)};
        if (request.memory)
            chunk.memoryMiB = request.memory->per == Per::Cpu ? request.memory->mib * cpus
                                                              : qsub::divideUp(*request.totalMemoryMiB(), parts);
        if (chunk.count > 0)
            chunks.append(chunk);
    }
    return chunks;
}

QStringList extrasOf(const JobRequest &request)
{
    QStringList extras;
    for (const QString &option : request.otherOptions) {
        if (option.startsWith(chunkExtra))
            extras.append(option.sliced(chunkExtra.size()));
    }
    return extras;
}

bool asksForCores(const JobRequest &request)
{
    return request.nodes || request.tasks || request.tasksPerNode || request.cpusPerTask || request.gpus ||
           !request.constraint.isEmpty() || !request.requiredHosts.isEmpty();
}

QString sizeLiteral(qint64 mib)
{
    return memoryLiteral(mib).toLower() + 'b';
}

} // namespace

QList<qsub::Option> selectOptionsOf(const JobRequest &request)
{
    QStringList specifications;
    for (const Chunk &chunk : chunksOf(request)) {
        QStringList parts{QString::number(chunk.count), "ncpus=" + QString::number(chunk.cpus)};
        if (request.totalTasks() > 1)
            parts.append("mpiprocs=" + QString::number(chunk.tasks));
        if (chunk.tasks > 1 && chunk.cpus > chunk.tasks && extrasOf(request).filter("ompthreads=").isEmpty())
            parts.append("ompthreads=" + QString::number(chunk.cpus / chunk.tasks));
        if (chunk.memoryMiB)
            parts.append("mem=" + sizeLiteral(*chunk.memoryMiB));
        if (chunk.gpus > 0)
            parts.append("ngpus=" + QString::number(chunk.gpus));
        if (chunk.gpus > 0 && !request.gpus->model.isEmpty())
            parts.append("gpu_type=" + request.gpus->model);
        if (!request.requiredHosts.isEmpty())
            parts.append("host=" + request.requiredHosts);
        for (const QString &feature : request.constraint.split('&', Qt::SkipEmptyParts))
            parts.append(feature + "=True");
        specifications.append((parts + extrasOf(request)).join(':'));
    }
    QList<qsub::Option> options;
    if (asksForCores(request) || request.memory)
        options.append({Family::Shape, "-l", "select=" + specifications.join('+')});
    QStringList place;
    if (request.spreadsFreely() || request.minNodes() > 1)
        place.append(request.spreadsFreely() ? "free" : "scatter");
    if (request.exclusive)
        place.append("excl");
    if (!place.isEmpty())
        options.append({Family::Shape, "-l", "place=" + place.join(':')});
    return options;
}

QList<qsub::Option> nodesOptionsOf(const JobRequest &request)
{
    QStringList specifications;
    for (const Chunk &chunk : chunksOf(request)) {
        QStringList parts{request.requiredHosts.isEmpty() ? QString::number(chunk.count) : request.requiredHosts,
                          "ppn=" + QString::number(chunk.cpus)};
        if (chunk.gpus > 0)
            parts.append("gpus=" + QString::number(chunk.gpus));
        specifications.append(
            (parts + extrasOf(request) + request.constraint.split('&', Qt::SkipEmptyParts)).join(':'));
    }
    QList<qsub::Option> options;
    if (request.spreadsFreely())
        options.append({Family::Shape, "-l", "procs=" + QString::number(request.totalCpus())});
    else if (asksForCores(request))
        options.append({Family::Shape, "-l", "nodes=" + specifications.join('+')});
    options += qsub::threadOptionsOf(request, request.spreadsFreely() || request.minNodes() > 1);

    if (request.memory && request.memory->per == Per::Cpu)
        options.append({Family::Memory, "-l", "pmem=" + sizeLiteral(request.memory->mib)});
    else if (request.memory)
        options.append({Family::Memory, "-l", "mem=" + sizeLiteral(*request.totalMemoryMiB())});
    return options;
}

} // namespace slipway::pbs
