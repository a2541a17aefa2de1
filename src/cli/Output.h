#pragma once

#include "core/JsonFields.h"
#include "core/Result.h"
#include "core/Time.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

namespace slipway::cli {

void writeOut(const QByteArray &bytes);
/// A line of text on standard output, without the characters that would steer a terminal.
void say(const QString &text);
/// Fails if something printed was lost, as on a full disk.
Result<> checkOutput();
/// A line on stderr.
void tell(const QString &message);
void printJson(const QJsonValue &arrayOrObject);
/// The object for --json, or else the text.
void printAnswer(bool asJson, const QJsonObject &object, const QByteArray &text);
/// The first row is the header.
void printTable(const QList<QStringList> &rows);

template <typename T>
void printList(bool asJson, const QList<T> &items, QJsonObject (*jsonOf)(const T &), QStringList (*toRow)(const T &),
               const QStringList &header)
{
    if (asJson) {
        QJsonArray objects;
        std::ranges::transform(items, std::back_inserter(objects), jsonOf);
        printJson(objects);
    } else {
        QList<QStringList> rows{header};
        std::ranges::transform(items, std::back_inserter(rows), toRow);
        printTable(rows);
    }
}

template <typename T, typename Format>
QString cell(const std::optional<T> &value, Format format)
{
    return value ? format(*value) : "-";
}

inline QString cell(std::optional<int> count)
{
    return cell(count, [](int known) { return QString::number(known); });
}

} // namespace slipway::cli
