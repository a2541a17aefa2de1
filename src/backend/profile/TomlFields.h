#pragma once

#include "core/Names.h"
#include "core/Result.h"
#include "core/Time.h"
#include "core/Tr.h"

#include <QStringList>

#include <toml++/toml.h>

namespace slipway {

/// Typed reading of one TOML table. Only a file's first fault is kept, so a reader takes all its fields and looks once
/// at the end. A key that nobody asks for is a fault too, since it is most likely misspelt.
class TomlFields
{
public:
    struct Fault
    {
        qint64 line = 0;
        QString cause;
    };

    TomlFields(const toml::table &table, std::optional<Fault> &fault);
    ~TomlFields();
    Q_DISABLE_COPY_MOVE(TomlFields)

    // Each is empty if the key is absent or its value is wrong.
    std::optional<QString> text(const char *key);
    std::optional<bool> flag(const char *key);
    std::optional<int> count(const char *key, int least, int most = std::numeric_limits<int>::max());
    std::optional<double> number(const char *key, double least, double most);
    std::optional<qint64> memoryMiB(const char *key);
    std::optional<Seconds> duration(const char *key);
    std::optional<Instant> moment(const char *key);
    template <typename Enum, std::size_t size>
    std::optional<Enum> choice(const char *key, const Names<Enum, size> &names)
    {
        const std::optional<QString> spelling = text(key);
        const std::optional<Enum> value = names.parse(spelling.value_or(QString()));
        if (spelling && !value)
            complain(key, Tr::tr("\"%1\" must be one of: %2.").arg(key, names.list()));
        return value;
    }
    /// One of these, which are in lower case.
    std::optional<QString> choice(const char *key, const QStringList &spellings);
    QStringList texts(const char *key);
    QStringList hosts(const char *key);

    /// For each [[key]], or for the one [key].
    void forEachTable(const char *key, const std::function<void(TomlFields &)> &read);
    /// The keys that have not been asked for yet.
    [[nodiscard]] QByteArrayList otherKeys() const;

    void require(std::initializer_list<const char *> keys);
    /// The key "version" must be there, and not above this.
    void checkVersion(int newest);
    /// At the key's line, or at the table's if it is absent.
    void complain(const char *key, const QString &cause);

private:
    const toml::node *take(const char *key);
    template <typename T>
    std::optional<T> checked(const char *key, std::optional<T> value, const QString &expected);

    const toml::table &m_table;
    std::optional<Fault> &m_fault;
    QByteArrayList m_taken;
    QByteArrayList m_missing;
};

/// Hands the file's top table to the reader. A fault is reported with its file, line and cause.
Result<> readTomlFile(const QString &path, qint64 maxBytes, const std::function<void(TomlFields &)> &read);

/// The same, for a text. The path only names it.
Result<> readToml(const QString &text, const QString &path, const std::function<void(TomlFields &)> &read);

} // namespace slipway
