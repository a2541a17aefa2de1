#pragma once

#include "core/Units.h"

#include <QStringList>

#include <toml++/toml.h>

#include <sstream>

namespace slipway {

/// Writes keys in the order that a reader expects, which a toml::table would sort away. What is empty is left out.
class TomlText
{
public:
    void header(const char *text) { m_text += '\n' + QByteArray(text) + '\n'; }
    void raw(const QByteArray &key, const QByteArray &value) { m_text += key + " = " + value + '\n'; }

    void text(const QByteArray &key, const QString &value)
    {
        if (!value.isEmpty())
            raw(key, quoted(value));
    }

    /// Over several lines, for people to read.
    void lines(const char *key, const QString &value)
    {
        QByteArrayList escaped;
        for (const QString &line : value.split('\n'))
            escaped.append(quoted(line).sliced(1).chopped(1));
        raw(key, "\"\"\"\n" + escaped.join('\n') + "\"\"\"");
    }

    void texts(const char *key, const QStringList &values)
    {
        QByteArrayList items;
        for (const QString &value : values)
            items.append(quoted(value));
        list(key, items);
    }

    void list(const char *key, const QByteArrayList &items)
    {
        if (!items.isEmpty())
            raw(key, '[' + items.join(", ") + ']');
    }

    void count(const char *key, std::optional<int> value, std::optional<int> usual = {})
    {
        if (value && value != usual)
            raw(key, QByteArray::number(*value));
    }

    void flag(const char *key, bool isSet)
    {
        if (isSet)
            raw(key, "true");
    }

    void duration(const char *key, std::optional<Seconds> value)
    {
        text(key, value > Seconds(0) ? durationLiteral(*value) : QString());
    }
    void moment(const char *key, Instant value)
    {
        raw(key, toLocalDateTime(value).toUTC().toString(Qt::ISODate).toLatin1());
    }

    static QByteArray quoted(const QString &value)
    {
        std::ostringstream out;
        out << toml::toml_formatter(toml::value(value.toStdString()), toml::format_flags::allow_unicode_strings);
        return QByteArray::fromStdString(out.str());
    }

    [[nodiscard]] const QByteArray &result() const { return m_text; }

private:
    QByteArray m_text;
};

} // namespace slipway
