#include "schedulers/qsub/Fitting.h"

#include "core/ArrayIndices.h"
#include "core/Tr.h"
#include "schedulers/qsub/Values.h"

namespace slipway::qsub {

void Fitting::lose(const QString &what)
{
    losses.append(Tr::tr("%1 has no way to ask for %2.").arg(m_scheduler, what));
}

void Fitting::replace(const QString &what, const QString &substitute)
{
    losses.append(Tr::tr("%1 has no way to ask for %2. The nearest is %3.").arg(m_scheduler, what, substitute));
}

void Fitting::dropText(QString &field, const QString &what)
{
    if (!field.isEmpty())
        lose(what.arg(std::exchange(field, {})));
}

void Fitting::dropCommon(const QRegularExpression &unquotable)
{
    dropText(request.comment, Tr::tr("the comment \"%1\""));
    dropText(request.reservation, Tr::tr("the reservation %1"));
    dropText(request.licences, Tr::tr("the licences %1"));
    for (QString *text : {&request.partition, &request.account, &request.qos, &request.workDirectory,
                          &request.outputPath, &request.errorPath, &request.mail.address}) {
        if (const QRegularExpressionMatch match = unquotable.match(*text); match.hasMatch())
            lose(Tr::tr("\"%1\", because of its %2").arg(std::exchange(*text, {}), match.captured()));
    }
    if (request.nodes && request.nodes->most > request.nodes->least) {
        replace(Tr::tr("%1 to %n node(s)", nullptr, request.nodes->most).arg(request.nodes->least),
                QString::number(request.nodes->least));
        request.nodes->most = request.nodes->least;
    }
    if (request.memory && request.totalMemoryMiB().value_or(0) == 0) {
        lose(Tr::tr("all of a node's memory"));
        request.memory.reset();
    }
    if (request.begin && std::holds_alternative<Seconds>(*request.begin)) {
        lose(Tr::tr("a delay after submission"));
        request.begin.reset();
    }
    if (request.dependencies.removeAll(Dependency{Dependency::Kind::Singleton}) > 0)
        lose(Tr::tr("one job of a name at a time"));
    request.mail.events.removeIf([this](const QString &event) {
        if (mailLetters({event}).isEmpty())
            lose(Tr::tr("mail at \"%1\"").arg(event));
        return mailLetters({event}).isEmpty();
    });
}

void Fitting::fitName(const QRegularExpression &forbidden)
{
    if (const QString name = QString(request.name).replace(forbidden, "_"); name != request.name)
        replace(Tr::tr("the name \"%1\"").arg(std::exchange(request.name, name)), name);
}

void Fitting::fitPlacement()
{
    static const QRegularExpression allOf(R"(\A[\w.-]+([&,][\w.-]+)*\z)");
    static const QRegularExpression oneHost(R"(\A[A-Za-z][\w.-]*\z)");
    if (!request.constraint.contains(allOf))
        dropText(request.constraint, Tr::tr("the choice of features %1"));
    request.constraint.replace(',', '&');
    if (!request.requiredHosts.contains(oneHost) || request.minNodes() > 1 || request.spreadsFreely())
        dropText(request.requiredHosts, Tr::tr("the nodes %1 among others"));
}

void Fitting::fitArrayToOneRange()
{
    if (!request.array)
        return;
    const std::optional<IndexRange> exact = asOneRange(*request.array);
    const IndexRange range = exact.value_or(request.array->ranges.value(0));
    if (!exact)
        replace(Tr::tr("the unevenly spaced tasks %1").arg(arrayLiteral({request.array->ranges})), rangeLiteral(range));
    request.array->ranges = {range};
}

void Fitting::fitLogPaths(const QString &known)
{
    static const QRegularExpression padding(R"(%\d+(?=[A-Za-z]))");
    const QRegularExpression unknown("%[^" + known + ']');
    for (const auto &[path, stream] : {std::pair(&request.outputPath, 'o'), {&request.errorPath, 'e'}}) {
        const QString usual = defaultLogName(stream, request.array.has_value());
        const QString given = *path;
        const bool isUsual = given.section('/', -1) == usual;
        if (isUsual)
            path->chop(usual.size());
        if (!known.contains('x') && !request.name.isEmpty())
            path->replace("%x", request.name);
        if (path->replace(padding, "%").contains(unknown)) {
            const QString folder = path->left(path->lastIndexOf('/') + 1);
            *path = (folder.contains(unknown) ? QString() : folder) + usual;
            replace(Tr::tr("the file name %1").arg(given), *path);
        } else if (isUsual) {
            *path += usual;
        }
    }
}

} // namespace slipway::qsub
