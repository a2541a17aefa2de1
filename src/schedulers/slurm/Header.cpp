#include "schedulers/slurm/Header.h"

namespace slipway::slurm {

Header::Header(const QString &script)
{
    QStringList texts;
    int lineNumber = 0;
    for (const QStringView line : QStringView(script).tokenize(u'\n')) {
        ++lineNumber;
        const qsizetype start = line.data() - script.data();
        const QStringView rest = line.mid(directivePrefix.size()).trimmed();
        isHeterogeneous |= line.startsWith(directivePrefix) && (rest == u"hetjob" || rest == u"packjob");
        const bool isDirective = line.startsWith(directivePrefix) && !isHeterogeneous;
        if (isDirective) {
            const Result<QList<Word>> lineWords = splitWords(line.sliced(directivePrefix.size()));
            if (!lineWords)
                faults.append({Severity::Error, lineNumber, lineWords.error().message});
            const qsizetype offset = start + directivePrefix.size();
            for (const Word &word : lineWords.value_or(QList<Word>())) {
                words.append({word.text, offset + word.start, offset + word.end});
                texts.append(word.text);
                lineOfWord.append(lineNumber);
            }
        } else if (!line.trimmed().isEmpty() && !line.trimmed().startsWith(u'#')) {
            firstCommandLine = lineNumber;
            break;
        }
        if (isDirective || (lineNumber == 1 && line.startsWith(u"#!")))
            end = std::min(start + line.size() + 1, script.size());
    }

    QList<OptionError> errors;
    options = parseOptions(texts, errors);
    for (const OptionError &error : std::as_const(errors))
        faults.append({Severity::Error, lineOfWord[error.word], error.message});
    std::ranges::stable_sort(faults, {}, &Finding::line);
}

} // namespace slipway::slurm
