#include "schedulers/slurm/Words.h"

#include "core/Tr.h"

namespace slipway::slurm {

Result<QList<Word>> splitWords(QStringView line)
{
    QList<Word> words;
    bool inWord = false;
    bool escaped = false;
    QChar openQuote;
    for (qsizetype position = 0; position < line.size(); ++position) {
        const QChar character = line[position];
        const bool isBare = !escaped && openQuote.isNull();
        if (isBare && character == u'#')
            break;
        if (isBare && (character == u' ' || character == u'\t')) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true))
            words.append({"", position});
        words.last().end = position + 1;

        const bool isLiteral = std::exchange(escaped, !escaped && character == u'\\');
        if (!isLiteral && !openQuote.isNull() && character == openQuote)
            openQuote = {};
        else if (isBare && (character == u'"' || character == u'\''))
            openQuote = character;
        else if (!escaped)
            words.last().text += character;
    }
    if (!openQuote.isNull())
        return fail(ErrorKind::BadInput, Tr::tr("The quote %1 is never closed.").arg(openQuote));
    return words;
}

Result<QStringList> splitWordTexts(QStringView line)
{
    return splitWords(line).map([](const QList<Word> &words) {
        QStringList texts;
        std::ranges::transform(words, std::back_inserter(texts), &Word::text);
        return texts;
    });
}

bool hasControlCharacter(const QString &text)
{
    return std::ranges::any_of(text, [](QChar character) { return character.category() == QChar::Other_Control; });
}

QString quoteWord(const QString &word)
{
    const auto isPlain = [](QChar character) {
        return character.isLetterOrNumber() || QStringView(u"%+,-./:=@[]_").contains(character);
    };
    if (!word.isEmpty() && std::ranges::all_of(word, isPlain))
        return word;
    return '"' + QString(word).replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

} // namespace slipway::slurm
