#include "core/ScriptLines.h"

#include <QRegularExpression>

namespace slipway {

QList<ScriptLine> scriptLines(const QString &script)
{
    static const QRegularExpression hereDocument(R"re((?<!<)<<-?\s*(['"\\]?([A-Za-z_]\w*)['"]?)(?![^(]*\)\)))re");
    QList<ScriptLine> lines;
    QStringList documentEnds; // bash ends a document at the bare word, and tcsh at the word with its quotes.
    int number = 0;
    for (const QStringView text : QStringView(script).tokenize(u'\n')) {
        const ScriptLine line{++number, text};
        if (!documentEnds.isEmpty()) {
            if (documentEnds.contains(text.trimmed()))
                documentEnds.clear();
        } else if (!text.trimmed().isEmpty()) {
            lines.append(line);
            if (!line.isComment() && text.contains(u"<<"))
                documentEnds = hereDocument.match(text.toString()).capturedTexts().mid(1);
        }
    }
    return lines;
}

} // namespace slipway
