#include "schedulers/Variables.h"

#include "schedulers/ScriptDialect.h"

#include <QRegularExpression>

namespace slipway {

std::optional<Meaning> meaningOf(const QString &variable, const ScriptDialect &dialect)
{
    for (const auto &[meaning, names] : dialect.traits().variables.asKeyValueRange()) {
        if (names.contains(variable))
            return meaning;
    }
    return {};
}

std::optional<qint64> valueOf(Meaning meaning, const JobRequest &request)
{
    const QList<IndexRange> ranges = request.array.value_or(ArrayRequest()).ranges;
    const auto ofArray = [&ranges](int IndexRange::*part) {
        return ranges.size() == 1 ? std::optional<qint64>(ranges.first().*part) : std::nullopt;
    };
    switch (meaning) {
    case Meaning::FirstIndex: return ofArray(&IndexRange::first);
    case Meaning::LastIndex: return ofArray(&IndexRange::last);
    case Meaning::IndexStep: return ofArray(&IndexRange::step);
    case Meaning::CpusPerTask: return request.cpusPerTask.value_or(1);
    case Meaning::Tasks: return request.totalTasks();
    case Meaning::Nodes: return request.spreadsFreely() ? std::nullopt : std::optional<qint64>(request.minNodes());
    case Meaning::CpusOnNode: return request.cpusPerNode();
    case Meaning::Cpus: return request.totalCpus();
    default: return {};
    }
}

QString equivalentVariable(Meaning meaning, const ScriptDialect &dialect, const JobRequest &request)
{
    if (QString same = dialect.variableFor(meaning, request); !same.isEmpty())
        return same;
    // One task has all the job's CPUs, and tasks of one CPU are as many as the CPUs.
    QList<Meaning> alike;
    if (request.totalTasks() == 1 && meaning != Meaning::Tasks)
        alike = {Meaning::CpusPerTask, Meaning::Cpus, Meaning::CpusOnNode};
    else if (request.cpusPerTask.value_or(1) == 1)
        alike = {Meaning::Tasks, Meaning::Cpus};
    for (const Meaning other : alike.contains(meaning) ? alike : QList<Meaning>()) {
        if (QString name = dialect.variableFor(other, request); !name.isEmpty())
            return name;
    }
    return {};
}

bool isSetByScript(const QString &script, const QString &variable)
{
    return script.contains(QRegularExpression(QString(R"(\b%1\s*=|\b(setenv|for|read)\s+%1\b|\$\?%1)").arg(variable)));
}

} // namespace slipway
