#include "check/Checks.h"
#include "core/Tr.h"

namespace slipway {
namespace {

/// Follows bash's quotes and what nests in them, from line to line.
class Nesting
{
public:
    void read(QStringView line)
    {
        for (qsizetype at = 0; at < line.size(); ++at) {
            const QChar character = line[at];
            const QChar before = at > 0 ? line[at - 1] : u' ';
            if (character == '\\' && innermost() != Open::Single)
                ++at;
            else if (character == closerOf(innermost()))
                m_open.removeLast();
            else if (character == '#' && isInCode() && (before.isSpace() || before == ';'))
                return;
            else if (const std::optional<Open> opened = openedBy(character, before == '$'))
                m_open.append(*opened);
        }
    }

    [[nodiscard]] bool isInQuotes() const { return !isInCode() && innermost() != Open::Variable; }

private:
    enum class Open { Script, Parenthesis, Backtick, Variable, Double, Single, DollarSingle };

    static std::optional<QChar> closerOf(Open open)
    {
        return open == Open::Script ? std::nullopt : std::optional(QStringView(u" )`}\"''")[static_cast<int>(open)]);
    }

    [[nodiscard]] Open innermost() const { return m_open.last(); }
    [[nodiscard]] bool isInCode() const { return innermost() <= Open::Backtick; }

    [[nodiscard]] std::optional<Open> openedBy(QChar character, bool followsDollar) const
    {
        if (innermost() >= Open::Single)
            return {};
        if (character == '"')
            return Open::Double;
        if (character == '`')
            return Open::Backtick;
        if (character == '\'' && innermost() != Open::Double)
            return followsDollar ? Open::DollarSingle : Open::Single;
        if (character == '(' && (followsDollar || isInCode()))
            return Open::Parenthesis;
        return character == '{' && followsDollar ? std::optional(Open::Variable) : std::nullopt;
    }

    QList<Open> m_open{Open::Script};
};

} // namespace

void checkQuotes(Check &check)
{
    if (shellOf(check.request().interpreter) != Shell::Bash)
        return;
    // Later pairs of quotes only close and open it again, so the fault is where the run of open lines starts.
    Nesting nesting;
    std::optional<int> openSince;
    for (const ScriptLine &line : check.lines) {
        nesting.read(line.text);
        openSince = nesting.isInQuotes() ? std::optional(openSince.value_or(line.number)) : std::nullopt;
    }
    if (openSince)
        check.findings.append(
            {Severity::Warning, *openSince, Tr::tr("A quote on this line is never closed, so the job stops here.")});
}

} // namespace slipway
