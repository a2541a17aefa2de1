#include "script/ScriptBody.h"
#include "script/Sweep.h"

#include <QRegularExpression>

namespace slipway {
namespace {

constexpr QStringView marker = u"# Sweep: ";

QString blockFor(const Sweep &sweep, Shell shell, const QString &indexVariable)
{
    QString text = marker.toString() + "each task of the array takes one row.\n";
    if (shell == Shell::Bash)
        text += "case $" + indexVariable + " in\n";
    for (int task = 1; const QStringList &row : sweep.rows) {
        QStringList settings;
        for (qsizetype column = 0; column < row.size(); ++column)
            settings.append(sweep.columns[column] + '=' + quoteFor(shell, row[column]));
        const QString index = QString::number(task++);
        text += shell == Shell::Bash
                    ? "    " + index + ") " + settings.join(' ') + " ;;\n"
                    : "if ( $" + indexVariable + " == " + index + " ) set " + settings.join(' ') + '\n';
    }
    return text + (shell == Shell::Bash ? "esac\n\n" : "\n");
}

/// Ends at its last line, whatever has been typed below that.
std::optional<Block> findSweep(const QString &script)
{
    static const QRegularExpression ownLines(
        R"(\G.*\n(?:(?:case \$\w+ in|\s+\d+\) .*|if \( \$\w+ == \d+ \) set .*)\n)*+(?:esac\n)?\n?)");
    std::optional<Block> block = findBlock(script, marker);
    if (block)
        block->end = std::max(ownLines.match(script, block->start).capturedEnd(), block->start);
    return block;
}

} // namespace

std::optional<Sweep> sweepOf(const QString &script)
{
    static const QRegularExpression setting(R"(\A[a-z_]\w*=)");
    Sweep sweep;
    for (const QString &line : findSweep(script).value_or(Block()).linesIn(script)) {
        QStringList columns;
        QStringList row;
        for (const QString &word : splitShellWords(line).value_or(QStringList()).filter(setting)) {
            columns.append(word.section('=', 0, 0));
            row.append(word.sliced(word.indexOf('=') + 1));
        }
        if (sweep.columns.isEmpty())
            sweep.columns = columns;
        if (!row.isEmpty() && columns == sweep.columns)
            sweep.rows.append(row);
    }
    return sweep.rows.isEmpty() ? std::nullopt : std::optional(sweep);
}

bool usesSweep(const QString &script, const Sweep &sweep, const QString &indexVariable)
{
    const QString names = (sweep.columns + QStringList{indexVariable}).join('|');
    return withSweep(script, {}, {})
        .contains(QRegularExpression(R"((?:\$[{(]*|\bexport\b.*\s|\(\(.*\b)(?:)" + names + R"()\b)"));
}

QString withSweep(const QString &script, const std::optional<Sweep> &sweep, const QString &indexVariable)
{
    return withBlock(script, findSweep(script),
                     sweep ? blockFor(*sweep, shellOfScript(script), indexVariable) : QString());
}

} // namespace slipway
