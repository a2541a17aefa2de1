#include "backend/profile/TomlFields.h"

#include "core/Files.h"
#include "core/HostList.h"
#include "core/Units.h"

#include <QRegularExpression>

namespace slipway {
namespace {

std::optional<QString> asText(const toml::node *node)
{
    if (node && node->is_integer())
        return QString::number(node->as_integer()->get());
    if (node && node->is_string())
        return QString::fromStdString(node->as_string()->get());
    return {};
}

} // namespace

TomlFields::TomlFields(const toml::table &table, std::optional<Fault> &fault)
    : m_table(table)
    , m_fault(fault)
{}

TomlFields::~TomlFields()
{
    // The misspelt key first, since it explains the missing one.
    for (const QByteArray &key : otherKeys()) {
        complain(key.constData(), Tr::tr("There is no key \"%1\" here. The keys are: %2.")
                                      .arg(QString::fromUtf8(key), QString::fromUtf8(m_taken.join(", "))));
    }
    for (const QByteArray &key : std::as_const(m_missing))
        complain(key.constData(), Tr::tr("The key \"%1\" is missing.").arg(QString::fromUtf8(key)));
}

const toml::node *TomlFields::take(const char *key)
{
    if (!m_taken.contains(key))
        m_taken.append(key);
    return m_table.get(key);
}

template <typename T>
std::optional<T> TomlFields::checked(const char *key, std::optional<T> value, const QString &expected)
{
    if (!value && m_table.contains(key))
        complain(key, Tr::tr("\"%1\" must be %2.").arg(key, expected));
    return value;
}

std::optional<QString> TomlFields::text(const char *key)
{
    return checked(key, asText(take(key)), Tr::tr("text in quotes"));
}

std::optional<bool> TomlFields::flag(const char *key)
{
    const toml::node *node = take(key);
    return checked(key, node ? node->value_exact<bool>() : std::nullopt, Tr::tr("true or false"));
}

std::optional<int> TomlFields::count(const char *key, int least, int most)
{
    const toml::node *node = take(key);
    const std::optional<int> value = node && node->is_number() ? node->value<int>() : std::nullopt;
    return checked(key, value >= least && value <= most ? value : std::nullopt,
                   Tr::tr("a whole number from %1 to %2").arg(least).arg(most));
}

std::optional<double> TomlFields::number(const char *key, double least, double most)
{
    const toml::node *node = take(key);
    const std::optional<double> value = node ? node->value<double>() : std::nullopt;
    return checked(key, value >= least && value <= most ? value : std::nullopt,
                   Tr::tr("a number from %1 to %2").arg(least).arg(most));
}

std::optional<qint64> TomlFields::memoryMiB(const char *key)
{
    // A bare 256 could be meant as MiB or as GiB.
    const QString value = asText(take(key)).value_or(QString()).trimmed();
    const bool hasUnit = !value.isEmpty() && value.back().isLetter();
    return checked(key, hasUnit ? parseMemoryMiB(value) : std::nullopt,
                   Tr::tr("a size with its unit, such as \"256G\""));
}

std::optional<Seconds> TomlFields::duration(const char *key)
{
    // A bare 24 could be meant as minutes or as hours, and so could 2:00.
    const QString value = asText(take(key)).value_or(QString());
    const bool isClear = value.contains('-') || value.count(':') == 2;
    const std::optional<Seconds> parsed = isClear ? parseDuration(value) : std::nullopt;
    return checked(key, parsed > Seconds(0) ? parsed : std::nullopt,
                   Tr::tr("a time such as \"12:00:00\" or \"7-00:00:00\""));
}

std::optional<Instant> TomlFields::moment(const char *key)
{
    const toml::node *node = take(key);
    QDateTime time = QDateTime::fromString(asText(node).value_or(QString()), Qt::ISODate);
    if (const auto value = node ? node->value_exact<toml::date_time>() : std::nullopt) {
        std::ostringstream written;
        written << *value;
        time = QDateTime::fromString(QString::fromStdString(written.str()), Qt::ISODate);
    }
    return checked(key, time.isValid() ? std::optional(fromEpoch(time.toSecsSinceEpoch())) : std::nullopt,
                   Tr::tr("a date and time such as 2027-01-15T08:00:00Z"));
}

std::optional<QString> TomlFields::choice(const char *key, const QStringList &spellings)
{
    QString spelling = text(key).value_or(QString()).toLower();
    if (spellings.contains(spelling))
        return spelling;
    if (!spelling.isEmpty())
        complain(key, Tr::tr("\"%1\" must be one of: %2.").arg(key, spellings.join(", ")));
    return {};
}

QStringList TomlFields::texts(const char *key)
{
    const toml::node *node = take(key);
    std::optional<QStringList> items;
    if (node && node->is_array() && std::ranges::all_of(*node->as_array(), &toml::node::is_string)) {
        items.emplace();
        for (const toml::node &item : *node->as_array())
            items->append(*asText(&item));
    }
    return checked(key, items, Tr::tr("a list such as [\"a\", \"b\"]")).value_or(QStringList());
}

QStringList TomlFields::hosts(const char *key)
{
    const toml::node *node = take(key);
    const Result<QStringList> names =
        expandHostList(node && node->is_array() ? texts(key).join(',') : text(key).value_or(QString()));
    if (!names)
        complain(key, names.error().message);
    return names.value_or(QStringList());
}

void TomlFields::forEachTable(const char *key, const std::function<void(TomlFields &)> &read)
{
    const auto visit = [&](const toml::node &node) {
        if (!node.is_table()) {
            complain(key, Tr::tr("\"%1\" must be a table.").arg(key));
            return;
        }
        TomlFields fields(*node.as_table(), m_fault);
        read(fields);
    };
    const toml::node *node = take(key);
    if (node && node->is_array())
        std::ranges::for_each(*node->as_array(), visit);
    else if (node)
        visit(*node);
}

QByteArrayList TomlFields::otherKeys() const
{
    QByteArrayList keys;
    for (const auto &[key, value] : m_table) {
        if (const QByteArray name(key.data(), static_cast<qsizetype>(key.length())); !m_taken.contains(name))
            keys.append(name);
    }
    return keys;
}

void TomlFields::require(std::initializer_list<const char *> keys)
{
    for (const char *key : keys) {
        if (!m_table.contains(key))
            m_missing.append(key);
    }
}

void TomlFields::complain(const char *key, const QString &cause)
{
    const toml::node *node = m_table.get(key);
    if (!m_fault)
        m_fault = {(node ? node->source() : m_table.source()).begin.line, cause};
}

void TomlFields::checkVersion(int newest)
{
    require({"version"});
    if (count("version", 1) > newest)
        complain("version", Tr::tr("This file is for a newer Slipway."));
}

Result<> readTomlFile(const QString &path, qint64 maxBytes, const std::function<void(TomlFields &)> &read)
{
    return readTextFile(path, maxBytes).and_then([&](const QString &text) { return readToml(text, path, read); });
}

Result<> readToml(const QString &text, const QString &path, const std::function<void(TomlFields &)> &read)
{
    // The parser limits how deep values nest, but not keys, and it frees them by recursion.
    static const QRegularExpression deepKey(R"(^[ \t]*\[{0,2}(?:[^.=#\n]*+\.){200}|[{,](?:[^.,={}\n]*+\.){200})",
                                            QRegularExpression::MultilineOption);
    if (const qsizetype at = text.indexOf(deepKey); at >= 0)
        return fail(fileError(path, text.first(at).count('\n') + 1, Tr::tr("A key may have at most 200 parts.")));
    toml::table table;
    try {
        table = toml::parse(text.toStdString());
    } catch (const toml::parse_error &error) {
        return fail(fileError(path, error.source().begin.line, QString::fromUtf8(error.what())));
    }

    std::optional<TomlFields::Fault> fault;
    {
        TomlFields root(table, fault);
        read(root);
    }
    if (fault)
        return fail(fileError(path, fault->line, fault->cause));
    return {};
}

} // namespace slipway
