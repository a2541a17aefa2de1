#pragma once

#include "core/Time.h"
#include "core/Tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonParseError>
#include <QMap>

/// JSON for a type that lists its fields once, for writing and for reading, in `describe(value, field)`. An enum has
/// `namesOf(value)` instead. Both are looked for in the type's own namespace.
namespace slipway {

template <typename T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;
template <typename T>
concept List = std::is_same_v<T, QList<typename T::value_type>>;
using Settings = QMap<QString, QString>;

/// Null for what is unknown or empty, which is then left out.
template <typename T>
QJsonValue toJson(const T &value)
{
    if constexpr (Optional<T>) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (List<T>) {
        QJsonArray items;
        for (const auto &item : value)
            items.append(toJson(item));
        return items.isEmpty() ? QJsonValue() : items;
    } else if constexpr (std::is_same_v<T, Settings>) {
        QJsonObject object;
        for (const auto &[key, text] : value.asKeyValueRange())
            object.insert(key, text);
        return object;
    } else if constexpr (std::is_same_v<T, QString>) {
        return value.isEmpty() ? QJsonValue() : value;
    } else if constexpr (std::is_same_v<T, Instant>) {
        return toEpoch(value);
    } else if constexpr (std::is_same_v<T, Seconds>) {
        return qint64{value.count()};
    } else if constexpr (std::is_enum_v<T>) {
        return namesOf(value)(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
        return value;
    } else {
        QJsonObject object;
        T copy = value; // describe() also serves reading, so it takes nothing constant.
        describe(copy, [&object](const char *key, const auto &member) {
            if (const QJsonValue json = toJson(member); !json.isNull())
                object.insert(QLatin1String(key), json);
        });
        return object;
    }
}

/// False if a value is not of its type, and then `where` leads to it, as in ".nodes[3].cpus". What is left out keeps
/// its default.
template <typename T>
bool fromJson(const QJsonValue &json, T &value, QString &where)
{
    constexpr double largestNumber = 1e15;
    const bool isCount = json.isDouble() && json.toDouble() >= 0 && json.toDouble() < largestNumber;
    if (json.isUndefined() || json.isNull())
        return true;
    if constexpr (Optional<T>) {
        return fromJson(json, value.emplace(), where);
    } else if constexpr (List<T>) {
        return json.isArray() && std::ranges::all_of(json.toArray(), [&](const QJsonValue &item) {
                   const bool isSound = fromJson(item, value.emplaceBack(), where);
                   if (!isSound)
                       where.prepend(QString("[%1]").arg(value.size() - 1));
                   return isSound;
               });
    } else if constexpr (std::is_same_v<T, Settings>) {
        const QJsonObject object = json.toObject();
        return json.isObject() && std::ranges::all_of(object.keys(), [&](const QString &key) {
                   const bool isSound = fromJson(object[key], value[key], where);
                   if (!isSound)
                       where.prepend('.' + key);
                   return isSound;
               });
    } else if constexpr (std::is_same_v<T, QString>) {
        value = json.toString();
        return json.isString();
    } else if constexpr (std::is_same_v<T, Instant> || std::is_same_v<T, Seconds>) {
        value = T(Seconds(json.toInteger()));
        return isCount;
    } else if constexpr (std::is_enum_v<T>) {
        const std::optional<T> parsed = namesOf(value).parse(json.toString());
        value = parsed.value_or(value);
        return parsed.has_value();
    } else if constexpr (std::is_arithmetic_v<T>) {
        value = json.toVariant().value<T>();
        return std::is_same_v<T, bool>
                   ? json.isBool()
                   : isCount && json.toDouble() <= static_cast<double>(std::numeric_limits<T>::max());
    } else {
        bool isSound = json.isObject();
        describe(value, [&, object = json.toObject()](const char *key, auto &member) {
            if (isSound && !fromJson(object[QLatin1String(key)], member, where)) {
                where.prepend('.' + QString(key));
                isSound = false;
            }
        });
        return isSound;
    }
}

/// The key of the first value that is not of its type, if there is one.
template <typename T>
std::optional<QString> readFields(const QJsonObject &object, T &value)
{
    QString where;
    return fromJson(object, value, where) ? std::nullopt : std::optional(where.mid(1));
}

/// With the line at which reading stopped.
inline QString describeFault(const QJsonParseError &error, const QByteArray &json)
{
    return Tr::tr("line %1: %2").arg(json.left(error.offset).count('\n') + 1).arg(error.errorString());
}

} // namespace slipway
