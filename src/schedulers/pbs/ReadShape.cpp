#include "core/Limits.h"
#include "core/Tr.h"
#include "schedulers/pbs/Shape.h"
#include "schedulers/qsub/Threads.h"
#include "schedulers/qsub/Values.h"

#include <QRegularExpression>

#include <cmath>

namespace slipway::pbs {
namespace {

using qsub::Family;
using qsub::parseCount;
using qsub::parsePositive;

template <typename Amount>
qint64 sumOf(const QList<Chunk> &chunks, Amount amount)
{
    qint64 sum = 0;
    for (const Chunk &chunk : chunks)
        sum = std::min<qint64>(sum + chunk.count * qint64{std::invoke(amount, chunk)},
                               qint64{largestCount} * largestCount);
    return sum;
}

class ShapeReader
{
public:
    explicit ShapeReader(JobRequest &request)
        : m_request(request)
    {}

    /// Each is false for a value that qsub would refuse.
    bool readSelect(const QString &text)
    {
        return readChunks(text, [this](const QString &name, const QString &value, Chunk &chunk) {
            if (name == "ncpus" || name == "mpiprocs" || name == "ngpus")
                return store(name == "ncpus" ? chunk.cpus : name == "ngpus" ? chunk.gpus : chunk.tasks, value);
            if (name == "mem")
                return (chunk.memoryMiB = parseSizeMiB(value)).has_value();
            if (name == "gpu_type")
                model = value;
            else if (name == "host")
                m_request.requiredHosts = value;
            else if (value.compare("true", Qt::CaseInsensitive) == 0)
                m_features.append(name);
            else
                m_extras.append(name + '=' + value);
            return !value.isEmpty();
        });
    }

    bool readNodes(const QString &text)
    {
        static const QStringList gpuModes{"default",           "shared",           "exclusive",
                                          "exclusive_process", "exclusive_thread", "reseterr"};
        const auto readPart = [this](const QString &name, const QString &value, Chunk &chunk) {
            if (name == "ppn" || name == "gpus")
                return store(name == "ppn" ? chunk.cpus : chunk.gpus, value);
            if (value.isEmpty() && !gpuModes.contains(name))
                m_features.append(name);
            else
                m_extras.append(value.isEmpty() ? name : name + '=' + value);
            return true;
        };
        QStringList specifications = text.split('+');
        QStringList hosts;
        for (QString &specification : specifications) {
            if (const QString first = specification.section(':', 0, 0); !first.isEmpty() && first.front().isLetter()) {
                hosts.append(first);
                specification.replace(0, first.size(), "1");
            }
        }
        m_request.requiredHosts = hosts.join(',');
        return readChunks(specifications.join('+'), readPart);
    }

    /// PBS's old syntax says how many cores there are, but not how many of them a process has.
    void divideIntoTasks(std::optional<int> threads)
    {
        const int cpusPerTask = qsub::cpusPerTaskOf(sumOf(chunks, &Chunk::cpus), threads,
                                                    sumOf(chunks, [](const Chunk &) { return 1; }) > 1, m_request);
        for (Chunk &chunk : chunks)
            chunk.tasks = std::max(chunk.cpus / cpusPerTask, 1);
    }

    /// Whether the fields hold it exactly.
    bool store(bool isFree)
    {
        const auto bounded = [this](auto amount) {
            return static_cast<int>(std::min<qint64>(sumOf(chunks, amount), largestCount));
        };
        const Chunk first = chunks.first();
        const auto isAlike = [&](auto amount) {
            return std::ranges::all_of(
                chunks, [&](const Chunk &chunk) { return std::invoke(amount, chunk) == std::invoke(amount, first); });
        };
        const int parts = bounded([](const Chunk &) { return 1; });
        const bool hasEvenTasks = std::ranges::all_of(chunks, [&first](const Chunk &chunk) {
            return chunk.cpus == qint64{chunk.tasks} * (first.cpus / first.tasks);
        });
        m_request.cpusPerTask = hasEvenTasks ? first.cpus / first.tasks : 1;
        m_request.tasks = bounded(hasEvenTasks ? &Chunk::tasks : &Chunk::cpus);
        if (!isFree)
            m_request.nodes = {parts, parts};
        if (!isFree && m_request.tasks > 1 && isAlike(&Chunk::cpus))
            m_request.tasksPerNode = *m_request.tasks / parts;
        if (const int gpus = bounded(&Chunk::gpus); gpus > 0)
            m_request.gpus = !isFree && isAlike(&Chunk::gpus) ? GpuRequest{first.gpus, model, Per::Node}
                                                              : GpuRequest{gpus, model, Per::Job};
        storeMemory(sumOf(
            chunks, [](const Chunk &chunk) { return std::min<qint64>(chunk.memoryMiB.value_or(0), largestCount); }));
        m_features.removeDuplicates();
        m_extras.removeDuplicates();
        m_request.constraint = m_features.join('&');
        for (const QString &extra : std::as_const(m_extras)) {
            if (extra != "ompthreads=" + QString::number(*m_request.cpusPerTask))
                m_request.otherOptions.append(chunkExtra.toString() + extra);
        }
        return hasEvenTasks && isAlike(&Chunk::memoryMiB) && std::ranges::all_of(chunks, [&first](const Chunk &chunk) {
                   return std::abs(chunk.tasks - first.tasks) <= 1 && std::abs(chunk.gpus - first.gpus) <= 1;
               });
    }

    void storeMemory(qint64 totalMiB)
    {
        if (totalMiB > 0 && m_request.spreadsFreely())
            m_request.memory = {qsub::divideUp(totalMiB, m_request.totalCpus()), Per::Cpu};
        else if (totalMiB > 0)
            m_request.memory = {qsub::divideUp(totalMiB, m_request.minNodes()), Per::Node};
    }

    QList<Chunk> chunks;
    QString model;

private:
    static bool store(int &amount, const QString &value)
    {
        amount = parseCount(value).value_or(0);
        return parseCount(value).has_value();
    }

    template <typename ReadPart>
    bool readChunks(const QString &text, ReadPart readPart)
    {
        for (const QString &specification : text.split('+')) {
            QStringList parts = specification.split(':');
            Chunk &chunk = chunks.emplaceBack();
            if (!parts.first().contains('='))
                chunk.count = parsePositive(parts.takeFirst()).value_or(0);
            const auto isValid = [&](const QString &part) {
                return !part.isEmpty() && readPart(part.section('=', 0, 0), part.section('=', 1), chunk);
            };
            if (chunk.count == 0 || !std::ranges::all_of(parts, isValid)) {
                chunks.clear();
                return false;
            }
            chunk.cpus = std::max(chunk.cpus, 1);
            chunk.tasks = std::clamp(chunk.tasks, 1, chunk.cpus);
        }
        return true;
    }

    JobRequest &m_request;
    QStringList m_features;
    QStringList m_extras;
};

/// Returns whether the scheduler may put the chunks wherever it likes.
bool readPlace(qsub::OptionReader &reader, QList<Chunk> &chunks, JobRequest &request)
{
    const QStringList place = reader.takeResource(Family::Shape, {"place"}).value_or(QString()).split(':');
    request.exclusive = !place.filter("excl").isEmpty();
    if (!place.filter("group").isEmpty())
        reader.approximations.append(Tr::tr("Only PBS Pro has place=%1.").arg(place.filter("group").first()));
    if (chunks.size() == 1 && place.contains("pack")) {
        Chunk &chunk = chunks.first();
        const auto all = [count = std::exchange(chunk.count, 1)](qint64 each) {
            return static_cast<int>(std::min<qint64>(std::min<qint64>(each, largestCount) * count, largestCount));
        };
        chunk = {1, all(chunk.tasks), all(chunk.cpus), all(chunk.gpus), all(chunk.memoryMiB.value_or(0))};
    }
    return place.contains("free") && sumOf(chunks, [](const Chunk &) { return 1; }) > 1;
}

} // namespace

std::optional<qint64> parseSizeMiB(const QString &text)
{
    static const QRegularExpression syntax(R"(\A(\d{1,18}(?:\.\d+)?)([kmgtp]?)([bw]?)\z)");
    const QRegularExpressionMatch match = syntax.match(text.toLower());
    const int power =
        match.capturedLength(2) == 0 ? 0 : 1 + static_cast<int>(QStringView(u"kmgtp").indexOf(match.captured(2)));
    const double mib = std::ldexp(match.captured(1).toDouble() * (match.captured(3) == "w" ? 8 : 1), 10 * (power - 2));
    constexpr double exbibyte = 1LL << 40;
    return match.hasMatch() && mib <= exbibyte ? std::optional(static_cast<qint64>(std::ceil(mib))) : std::nullopt;
}

void readShape(qsub::OptionReader &reader, Flavour flavour, JobRequest &request)
{
    const bool isPro = flavour == Flavour::Pro;
    ShapeReader shape(request);
    const auto resource = [&reader](const QStringList &names, auto parse, Family family = Family::Shape) {
        return reader.parsed(reader.takeResource(family, names), parse);
    };
    bool isFree = false;
    if (const std::optional<QString> select = reader.takeResource(Family::Shape, {"select"})) {
        if (!isPro || !shape.readSelect(*select))
            reader.reject();
        if (!select->contains("ncpus="))
            reader.approximations.append(
                Tr::tr("select=%1 gives no ncpus, so its size is the site's default. One core is assumed.")
                    .arg(select->left(80)));
        // Without a word on placement, people mean nodes by chunks, unless each is one core.
        static const QRegularExpression singleCores(R"(\A(?!1:)\d+:.*\bncpus=1\b[^+]*\z)");
        isFree = select->contains(singleCores) && !reader.has("place");
    } else {
        const std::optional<QString> nodes = reader.takeResource(Family::Shape, {"nodes"});
        if (nodes && !shape.readNodes(*nodes))
            reader.reject();
        const int processes = isPro || nodes ? 0 : resource({"procs"}, parsePositive).value_or(0);
        const int cpus = nodes || processes > 0 ? processes : resource({"ncpus"}, parsePositive).value_or(0);
        const std::optional<int> gpus = nodes || !isPro ? std::nullopt : resource({"ngpus"}, parseCount);
        if (cpus > 0 || gpus)
            shape.chunks = {{.cpus = std::max(cpus, 1), .gpus = gpus.value_or(0)}};
        isFree = processes > 1;
        if (const std::optional<int> threads = qsub::takeThreads(reader); !shape.chunks.isEmpty())
            shape.divideIntoTasks(isFree ? threads.value_or(1) : threads);
        else if (threads)
            reader.giveBack();
    }
    if (isPro && sumOf(shape.chunks, &Chunk::gpus) > 0)
        shape.model = reader.takeResource(Family::Shape, {"gpu_type"}).value_or(shape.model);
    isFree |= isPro && readPlace(reader, shape.chunks, request);
    if (!shape.chunks.isEmpty() && !shape.store(isFree))
        reader.approximations.append(
            Tr::tr("The job's parts differ in size. Their totals are kept, and spread evenly."));

    const Family memory = isPro ? Family::Shape : Family::Memory;
    for (const auto &[whole, perProcess] : {std::pair("mem", "pmem"), {"vmem", "pvmem"}}) {
        if (!request.memory)
            shape.storeMemory(resource({whole}, parseSizeMiB, memory).value_or(0));
        if (const auto each = request.memory ? std::nullopt : resource({perProcess}, parseSizeMiB, memory); each > 0)
            request.memory = {*each, Per::Cpu};
    }
}

} // namespace slipway::pbs
