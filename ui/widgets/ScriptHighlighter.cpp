#include "ui/widgets/ScriptHighlighter.h"

#include "ui/theme/Theme.h"

#include <QRegularExpression>

namespace slipway::ui {

void ScriptHighlighter::highlightBlock(const QString &text)
{
    static const QRegularExpression directive(R"(^(#[A-Z]{3,}|#\$)\s+([^=\s]+=?)?)");
    static const QRegularExpression variable(R"(\$(\w+|\{[^}]*\}))");
    if (const QRegularExpressionMatch match = directive.match(text); match.hasMatch()) {
        setFormat(0, static_cast<int>(match.capturedEnd()), colours().accent);
        setFormat(0, static_cast<int>(match.capturedEnd(1)), colours().muted);
    } else if (text.trimmed().startsWith('#')) {
        setFormat(0, static_cast<int>(text.size()), colours().muted);
    } else {
        for (const QRegularExpressionMatch &use : variable.globalMatch(text))
            setFormat(static_cast<int>(use.capturedStart()), static_cast<int>(use.capturedLength()),
                      colours().simulated);
    }
}

} // namespace slipway::ui
