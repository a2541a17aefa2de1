#include "schedulers/slurm/Words.h"

#include "core/Tr.h"

namespace slipway::slurm {

Result<QStringList> splitWords(QStringView line)
{
    QStringList words;
    QString word;
    bool inWord = false;
    bool escaped = false;
    QChar openQuote;
    for (const QChar character : line) {
        if (std::exchange(escaped, false)) {
            word += character;
        } else if (character == u'\\') {
            escaped = inWord = true;
        } else if (!openQuote.isNull()) {
            if (character == openQuote)
                openQuote = {};
            else
                word += character;
        } else if (character == u'"' || character == u'\'') {
            openQuote = character;
            inWord = true;
        } else if (character == u'#') {
            break;
        } else if (character != u' ' && character != u'\t') {
            word += character;
            inWord = true;
        } else if (std::exchange(inWord, false)) {
            words.append(std::exchange(word, {}));
        }
    }
    if (!openQuote.isNull())
        return fail(ErrorKind::BadInput, Tr::tr("The quote %1 is never closed.").arg(openQuote));
    if (inWord)
        words.append(word);
    return words;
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
