#include "transport/ssh/ConfigFile.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "platform/System.h"
#include "transport/ssh/HostPatterns.h"

#include <QDir>
#include <QRegularExpression>

namespace slipway::ssh {
namespace {

/// A backslash escapes only what would have a meaning, so that a Windows path needs none.
QStringList wordsOf(const QString &text)
{
    static const QRegularExpression word(R"((?:"(?:\\.|[^"])*"|'[^']*'|\\.|\S)+)");
    static const QRegularExpression quoting(R"re(\\(["'\\ ])|"((?:\\.|[^"])*)"|'([^']*)')re");
    static const QRegularExpression escaped(R"(\\(["'\\]))");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        const QString given = match.captured();
        if (given.startsWith('#'))
            break;
        QString &plain = words.emplaceBack();
        qsizetype done = 0;
        for (const QRegularExpressionMatch &part : quoting.globalMatch(given)) {
            plain += given.sliced(done, part.capturedStart() - done) + part.captured(1) +
                     part.captured(2).replace(escaped, "\\1") + part.captured(3);
            done = part.capturedEnd();
        }
        plain += given.sliced(done);
    }
    return words;
}

class Reader
{
public:
    explicit Reader(const SshTarget &typed)
        : m_typedHost(typed.host)
    {
        if (!typed.user.isEmpty())
            addSetting(m_settings, "user", typed.user);
        if (typed.port != SshTarget::defaultPort)
            addSetting(m_settings, "port", QString::number(typed.port));
    }

    /// Relative names after Include are in `folder`.
    Result<> read(const QString &file, const QDir &folder, int depth = 0)
    {
        constexpr qint64 maxBytes = 4 << 20;
        constexpr int maxDepth = 16;
        static const QRegularExpression syntax(R"(\A\s*(\w+)(?:\s*=\s*|\s+)(.*?)\s*\z)");
        const Result<QString> text = readTextFile(file, maxBytes);
        if (!text)
            return fail(text.error());
        bool applies = true;
        for (qint64 number = 0; const QString &line : text->split('\n')) {
            ++number;
            const QRegularExpressionMatch match = syntax.match(line);
            const QString name = match.captured(1).toLower();
            const QStringList words = wordsOf(match.captured(2));
            if (name == "host") {
                applies = matchesPatterns(m_typedHost, words);
            } else if (name == "match") {
                const std::optional<bool> holds = meets(words);
                if (!holds)
                    return fail(
                        fileError(file, number, Tr::tr("Only OpenSSH's ssh can tell whether this Match holds.")));
                applies = *holds;
            } else if (applies && name == "include") {
                if (depth == maxDepth)
                    return fail(fileError(file, number, Tr::tr("The files include one another.")));
                if (const Result<> included = include(words, folder, depth + 1); !included)
                    return included;
            } else if (applies && !words.isEmpty()) {
                take(name, words, match.captured(2));
            }
        }
        return {};
    }

    HostSettings finish()
    {
        m_settings.replace("hostname", hostName());
        take("port", {QString::number(SshTarget::defaultPort)});
        take("user", {localUserName()});
        take("userknownhostsfile", {"~/.ssh/known_hosts", "~/.ssh/known_hosts2"});
        take("globalknownhostsfile", {systemSshFolder() + "/ssh_known_hosts", systemSshFolder() + "/ssh_known_hosts2"});
        if (!m_settings.contains("identityfile"))
            take("identityfile", {"~/.ssh/id_rsa", "~/.ssh/id_ecdsa", "~/.ssh/id_ecdsa_sk", "~/.ssh/id_ed25519",
                                  "~/.ssh/id_ed25519_sk"});
        for (const QString name : {"proxyjump", "proxycommand", "knownhostscommand", "revokedhostkeys"})
            m_settings.remove(name, "none");
        return m_settings;
    }

private:
    [[nodiscard]] QString hostName() const
    {
        return m_settings.value("hostname", "%h").replace("%h", m_typedHost).replace("%%", "%").toLower();
    }

    /// Empty if that depends on a criterion such as exec.
    [[nodiscard]] std::optional<bool> meets(QStringList criteria) const
    {
        const QMap<QString, QString> subjects{{"host", hostName()},
                                              {"originalhost", m_typedHost.toLower()},
                                              {"user", m_settings.value("user", localUserName())},
                                              {"localuser", localUserName()}};
        bool isKnown = true;
        while (!criteria.isEmpty()) {
            const bool isNegated = criteria.first().startsWith('!');
            const QString name = criteria.takeFirst().sliced(isNegated ? 1 : 0).toLower();
            // ssh reads the files again for "final". Names are not made canonical here, so once gives the same.
            const bool takesPatterns = name != "all" && name != "final" && name != "canonical";
            const QString patterns = takesPatterns && !criteria.isEmpty() ? criteria.takeFirst() : QString();
            if (takesPatterns && !subjects.contains(name)) {
                isKnown = false;
                continue;
            }
            const bool holds = takesPatterns
                                   ? matchesPatterns(subjects[name],
                                                     (name.endsWith("host") ? patterns.toLower() : patterns).split(','))
                                   : name != "canonical";
            if (holds == isNegated)
                return false;
        }
        return isKnown ? std::optional(true) : std::nullopt;
    }

    Result<> include(const QStringList &patterns, const QDir &folder, int depth)
    {
        for (const QString &pattern : patterns) {
            const QFileInfo whole(pattern.startsWith("~/") ? QDir::home() : folder,
                                  pattern.sliced(pattern.startsWith("~/") ? 2 : 0));
            for (const QFileInfo &file :
                 whole.dir().entryInfoList({whole.fileName()}, QDir::Files | QDir::Hidden, QDir::Name)) {
                if (const Result<> done = read(file.filePath(), folder, depth); !done)
                    return done;
            }
        }
        return {};
    }

    /// The first value counts, except for keys, which add up.
    void take(const QString &name, const QStringList &words, const QString &wholeValue = {})
    {
        const bool isProxy = name == "proxyjump" || name == "proxycommand";
        const bool isSet = isProxy ? m_settings.contains("proxyjump") || m_settings.contains("proxycommand")
                                   : m_settings.contains(name) && name != "identityfile" && name != "certificatefile";
        for (const QString &word : isSet ? QStringList() : name == "proxycommand" ? QStringList{wholeValue} : words) {
            const bool isYesOrNo = QStringList{"yes", "no", "true", "false"}.contains(word, Qt::CaseInsensitive);
            addSetting(m_settings, name, isYesOrNo ? word.toLower() : word);
        }
    }

    QString m_typedHost;
    HostSettings m_settings;
};

} // namespace

void addSetting(HostSettings &settings, const QString &name, const QString &value)
{
    settings.insert(settings.upperBound(name), name, value);
}

Result<HostSettings> readConfigFiles(const QStringList &files, const SshTarget &typed)
{
    Reader reader(typed);
    for (const QString &file : files) {
        if (const Result<> read = QFileInfo::exists(file) ? reader.read(file, QFileInfo(file).dir()) : Result<>();
            !read)
            return fail(read.error());
    }
    return reader.finish();
}

} // namespace slipway::ssh
