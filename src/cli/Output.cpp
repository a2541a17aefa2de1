#include "cli/Output.h"

#include "core/Tr.h"

#include <QJsonDocument>

#include <cstdio>

namespace slipway::cli {
namespace {

/// Other users' job names and a server's messages must not be able to steer the terminal.
QString printable(QString text, QChar kept = {})
{
    for (QChar &character : text) {
        if (character.category() == QChar::Other_Control && (character != kept || kept.isNull()))
            character = QChar::ReplacementCharacter;
    }
    return text;
}

void write(const QByteArray &bytes, std::FILE *stream)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

} // namespace

void writeOut(const QByteArray &bytes)
{
    write(bytes, stdout);
}

void say(const QString &text)
{
    writeOut(printable(text, '\n').toUtf8() + '\n');
}

Result<> checkOutput()
{
    if (std::ferror(stdout))
        return fail(ErrorKind::Refused, Tr::tr("The output could not be written in full."));
    return {};
}

void tell(const QString &message)
{
    write(printable(message, '\n').toUtf8() + '\n', stderr);
}

void printJson(const QJsonValue &arrayOrObject)
{
    writeOut(
        (arrayOrObject.isArray() ? QJsonDocument(arrayOrObject.toArray()) : QJsonDocument(arrayOrObject.toObject()))
            .toJson());
}

void printAnswer(bool asJson, const QJsonObject &object, const QByteArray &text)
{
    asJson ? printJson(object) : writeOut(text);
}

void printTable(const QList<QStringList> &rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            text += printable(row[column]).leftJustified(widths[column] + 2);
        while (text.endsWith(' '))
            text.chop(1);
        text += '\n';
    }
    writeOut(text.toUtf8());
}

} // namespace slipway::cli
