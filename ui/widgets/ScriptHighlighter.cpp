#include "ui/widgets/ScriptHighlighter.h"

#include "ui/theme/Theme.h"

#include <QRegularExpression>

namespace slipway::ui {

void ScriptHighlighter::highlightBlock(const QString &text)
{
    static const QRegularExpression directive(R"(^(#[A-Z]{3,}|#\$)\s+([^=\s]+=?)?)");
    static const QRegularExpression token(
        R"re(\\.|(?<comment>(?<!\S)#.*)|(?<quoted>'[^']*+'|"(?:[^"\\]++|\\.)*+")|(?<variable>\$\??(?:\w+|\{[^}]*+\}))|)re"
        R"re((?<![^\s;])(?<keyword>if|then|else|elif|fi|endif|for|foreach|while|do|done|end|case|esac|export|set|setenv|source|module|exit)(?![^\s;]))re");
    const auto paint = [this](const QRegularExpressionMatch &match, const char *group, const QColor &colour) {
        setFormat(static_cast<int>(match.capturedStart(group)), static_cast<int>(match.capturedLength(group)), colour);
    };
    const QRegularExpressionMatch header = directive.match(text);
    if (header.hasMatch()) {
        setFormat(0, static_cast<int>(header.capturedEnd()), colours().accent);
        setFormat(0, static_cast<int>(header.capturedEnd(1)), colours().muted);
    }
    for (const QRegularExpressionMatch &match : token.globalMatch(text, header.hasMatch() ? header.capturedEnd() : 0)) {
        paint(match, "comment", colours().muted);
        paint(match, "quoted", colours().good);
        paint(match, "variable", colours().simulated);
        paint(match, "keyword", colours().accent);
    }
}

} // namespace slipway::ui
