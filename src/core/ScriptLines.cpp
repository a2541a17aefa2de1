#include "core/ScriptLines.h"

#include <QRegularExpression>

namespace slipway {

namespace {

/// For each here-document that the line opens: its word with its quotes, at which tcsh ends it, and bare, as for bash.
QList<QStringList> documentEndsIn(QStringView line)
{
    static const QRegularExpression opening(
        R"re((?:\(\(.*?\)\)|\$\[.*?\]|'[^']*'|"(?:\\.|\$(?!\()|[^"\\$])*"|\\.|<<<|(?<!\S)#.*)(*SKIP)(*FAIL))re"
        R"re(|<<-?\s*((?:'[^']*'|"[^"]*"|[^\s;&|<>()'"`])+))re");
    static const QRegularExpression quotes(R"(['"\\])");
    QList<QStringList> ends;
    for (const QRegularExpressionMatch &match : opening.globalMatch(line.toString()))
        ends.append({match.captured(1), match.captured(1).remove(quotes)});
    return ends;
}

} // namespace

QList<ScriptLine> scriptLines(const QString &script)
{
    QList<ScriptLine> lines;
    QList<QStringList> documentEnds;
    int number = 0;
    for (const QStringView text : QStringView(script).tokenize(u'\n')) {
        const ScriptLine line{++number, text};
        if (!documentEnds.isEmpty()) {
            if (documentEnds.first().contains(text.trimmed()))
                documentEnds.removeFirst();
        } else if (!text.trimmed().isEmpty()) {
            lines.append(line);
            if (text.contains(u"<<"))
                documentEnds = documentEndsIn(text);
        }
    }
    return lines;
}

} // namespace slipway
