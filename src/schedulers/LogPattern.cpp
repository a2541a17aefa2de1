#include "schedulers/LogPattern.h"

#include "core/JobId.h"

#include <QRegularExpression>

namespace slipway {

QString expandLogPattern(QString pattern, const LogPathFacts &facts)
{
    const JobId id(facts.id);
    const bool isArrayTask = !id.tasks().isEmpty();
    if (pattern.isEmpty())
        pattern = isArrayTask ? "slurm-%A_%a.out" : "slurm-%j.out";

    QString path;
    if (pattern.contains('\\')) {
        // A backslash turns the replacements off.
        path = pattern.remove('\\');
    } else {
        const QHash<QChar, QString> numbers{{'A', isArrayTask ? id.number().toString() : facts.rawId},
                                            {'a', isArrayTask ? id.tasks().toString() : "4294967294"},
                                            {'j', facts.rawId},
                                            {'J', facts.rawId},
                                            {'n', "0"},
                                            {'t', "0"}};
        const QHash<QChar, QString> words{
            {'%', "%"}, {'N', facts.firstHost}, {'s', "batch"}, {'u', facts.user}, {'x', facts.name}};
        static const QRegularExpression symbol(R"(%(\d{0,2})([AajJnt%Nsux]))");
        qsizetype copied = 0;
        for (const QRegularExpressionMatch &match : symbol.globalMatch(pattern)) {
            constexpr int widestPadding = 10;
            const QChar letter = match.capturedView(2).front();
            const int width = std::min(match.capturedView(1).toInt(), widestPadding);
            path += pattern.sliced(copied, match.capturedStart() - copied);
            path += numbers.contains(letter) ? numbers[letter].rightJustified(width, '0') : words[letter];
            copied = match.capturedEnd();
        }
        path += pattern.sliced(copied);
    }
    return path.startsWith('/') ? path : facts.workDirectory + '/' + path;
}

} // namespace slipway
