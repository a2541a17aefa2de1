#include "schedulers/slurm/Header.h"
#include "schedulers/slurm/RequestOptions.h"
#include "schedulers/slurm/SlurmDialect.h"

namespace slipway::slurm {
namespace {

/// Options that say the same thing in different ways are replaced together.
QString familyOf(const Option &option)
{
    const RequestField field = fieldOf(option.name);
    return field == RequestField::Memory ? "mem" : field == RequestField::Gpus ? "gres" : option.name;
}

QList<Option> membersOf(const QString &family, QList<Option> options)
{
    options.removeIf([&family](const Option &option) { return familyOf(option) != family; });
    return options;
}

/// Takes the whole line with it if no other option is on that.
void removeOption(QString &script, const Header &header, const Option &option)
{
    qsizetype start = header.words[option.word].start;
    qsizetype end = header.words[option.lastWord].end;
    if (header.lineOfWord.count(header.lineOf(option)) == option.lastWord - option.word + 1) {
        start = script.lastIndexOf('\n', start) + 1;
        const qsizetype lineEnd = script.indexOf('\n', end);
        end = lineEnd < 0 ? script.size() : lineEnd + 1;
    } else if (script[start - 1] == ' ') {
        --start;
    }
    script.remove(start, end - start);
}

void replaceOption(QString &script, const Header &header, const Option &old, const Option &option)
{
    const bool keepsItsName = old.name == option.name && old.lastWord > old.word;
    const qsizetype start = header.words[keepsItsName ? old.lastWord : old.word].start;
    script.replace(start, header.words[old.lastWord].end - start,
                   keepsItsName ? quoteWord(option.value.value_or(QString())) : quoteOption(option));
}

void setFamily(QString &script, const QString &family, const QList<Option> &wanted)
{
    // One at a time, since each change moves all that follows it.
    while (true) {
        const Header header(script);
        const QList<Option> present = membersOf(family, header.options);
        if (present.size() <= wanted.size())
            break;
        removeOption(script, header, present.first());
    }
    for (qsizetype index = 0; index < wanted.size(); ++index) {
        const Header header(script);
        if (const QList<Option> present = membersOf(family, header.options); index < present.size()) {
            replaceOption(script, header, present[index], wanted[index]);
            continue;
        }
        const bool lacksLineEnd = header.end > 0 && script[header.end - 1] != '\n';
        script.insert(header.end, (lacksLineEnd ? "\n" : "") + directivePrefix.toString() + ' ' +
                                      quoteOption(wanted[index]) + '\n');
    }
}

/// Rewrites, adds or removes the directives in which the two requests differ. A changed option keeps its line, and the
/// comment on it.
Result<QString> editDirectives(const QString &script, const JobRequest &current, const JobRequest &wanted)
{
    const Result<QList<Option>> after = writableOptionsOf(wanted);
    if (!after)
        return fail(after.error());
    const QList<Option> before = optionsOf(current).value_or(QList<Option>());
    QStringList families;
    for (const Option &option : *after + before)
        families.append(familyOf(option));
    families.removeDuplicates();

    QString edited = script;
    for (const QString &family : std::as_const(families)) {
        const QList<Option> members = membersOf(family, *after);
        if (!std::ranges::equal(members, membersOf(family, before), {}, &Option::text, &Option::text))
            setFamily(edited, family, members);
    }
    return edited;
}

} // namespace

Result<QString> SlurmDialect::edit(const QString &script, const JobRequest &wanted) const
{
    // Twice, since rewriting a word such as "-Hn4" loses the options that shared it.
    const auto editOnce = [&](const QString &text) { return editDirectives(text, inspect(text).request, wanted); };
    return editOnce(script).and_then(editOnce);
}

} // namespace slipway::slurm
