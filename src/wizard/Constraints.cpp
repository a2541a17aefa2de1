#include "wizard/Constraints.h"

#include <QRegularExpression>

namespace slipway {
namespace {

bool hasBareOr(const QString &constraint)
{
    int depth = 0;
    return std::ranges::any_of(constraint, [&depth](QChar character) {
        depth += character == '(' ? 1 : 0;
        depth -= character == ')' ? 1 : 0;
        return depth == 0 && character == '|';
    });
}

} // namespace

QString requiringAlso(const QString &constraint, const QString &feature)
{
    if (constraint.isEmpty())
        return feature;
    return (hasBareOr(constraint) ? '(' + constraint + ')' : constraint) + '&' + feature;
}

QString acceptingInstead(const QString &constraint, const QString &feature)
{
    static const QRegularExpression lastTerm(R"(\A(.*&)(?:([^&|()]+)|\(([^&()]+)\))\z)");
    const QRegularExpressionMatch match = lastTerm.match(constraint);
    if (!match.hasMatch() || hasBareOr(constraint))
        return constraint + '|' + feature;
    return match.captured(1) + '(' + match.captured(match.lastCapturedIndex()) + '|' + feature + ')';
}

} // namespace slipway
