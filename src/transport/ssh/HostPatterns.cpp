#include "transport/ssh/HostPatterns.h"

#include <QRegularExpression>

namespace slipway::ssh {
namespace {

bool matches(const QString &name, const QString &pattern)
{
    if (!pattern.contains('*') && !pattern.contains('?'))
        return name == pattern;
    // Qt's own wildcards would take the brackets of "[host]:port" for a set.
    const QString expression = QRegularExpression::escape(pattern).replace("\\*", ".*").replace("\\?", ".");
    return name.contains(QRegularExpression(QRegularExpression::anchoredPattern(expression)));
}

} // namespace

bool matchesPatterns(const QString &name, const QStringList &patterns)
{
    bool isMatched = false;
    for (const QString &pattern : patterns) {
        const bool isNegated = pattern.startsWith('!');
        if (!matches(name, pattern.sliced(isNegated ? 1 : 0)))
            continue;
        if (isNegated)
            return false;
        isMatched = true;
    }
    return isMatched;
}

} // namespace slipway::ssh
