#pragma once

#include <QList>
#include <QString>

namespace slipway {

struct ScriptLine
{
    int number = 0; ///< From 1.
    QStringView text;

    [[nodiscard]] bool isComment() const { return text.trimmed().startsWith(u'#'); }
};

/// The lines that the script's own shell reads. Blank ones are left out, and so is the content of here-documents,
/// which is another program's text. The views refer to the script.
QList<ScriptLine> scriptLines(const QString &script);
QList<ScriptLine> scriptLines(QString &&script) = delete;

/// The line that holds the position, from 1.
inline int lineAt(const QString &script, qsizetype position)
{
    return static_cast<int>(QStringView(script).first(position).count(u'\n')) + 1;
}

} // namespace slipway
