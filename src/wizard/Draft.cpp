#include "wizard/Draft.h"

#include "core/Files.h"
#include "core/JsonFields.h"
#include "core/Tr.h"
#include "history/Advice.h"
#include "schedulers/Registry.h"
#include "script/ModuleLines.h"
#include "script/ScriptFile.h"
#include "script/TaskChoice.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace slipway {
namespace {

QJsonObject readStored(const QString &path)
{
    return QJsonDocument::fromJson(readFile(path, 4 * maxScriptBytes * Pipeline::maxSteps).value_or(QByteArray()))
        .object();
}

} // namespace

Draft::Draft(QString storePath)
    : m_file(std::in_place, std::move(storePath))
    , m_writer(std::in_place)
{
    restore();
    m_storeTimer.setSingleShot(true);
    m_storeTimer.setInterval(std::chrono::milliseconds(300));
    connect(this, &Draft::changed, this, [this] {
        m_needsStoring = true;
        if (!m_storeTimer.isActive())
            m_storeTimer.start();
    });
    connect(&m_storeTimer, &QTimer::timeout, this, [this] {
        m_writer->post([path = m_file->path(), content = stored()] { return writeFile(path, content); }, this,
                       [this](const Result<> &done) {
                           if (!done)
                               emit storeFailed(done.error());
                       });
    });
}

Draft::~Draft()
{
    std::ignore = store(); // The window has asked about a failure before it closed.
}

Result<> Draft::store()
{
    // An older write must not land after this one.
    m_storeTimer.stop();
    if (m_file)
        m_writer.emplace();
    return (m_needsStoring ? writeFile(m_file->path(), stored()) : Result<>()).map([this] { m_needsStoring = false; });
}

QStringList Draft::otherDrafts() const
{
    QStringList paths = m_file->leftovers();
    paths.removeIf([](const QString &path) { return !readStored(path).value("modified").toBool(); });
    return paths;
}

Result<> Draft::switchTo(const QString &storePath)
{
    return store().and_then([&]() -> Result<> {
        if (!m_file->switchTo(storePath))
            return fail(ErrorKind::Refused, Tr::tr("Another window has it open."));
        m_restoreProblem.reset();
        restore();
        announceStart();
        return m_restoreProblem ? fail(*m_restoreProblem) : Result<>();
    });
}

void Draft::restore()
{
    if (!QFileInfo::exists(m_file->path()))
        return;
    const QJsonObject saved = readStored(m_file->path());
    JobOrigin origin;
    const bool isSound = !readFields(saved, origin) && origin.pipeline.isSound() &&
                         origin.step < std::max<qsizetype>(origin.pipeline.steps.size(), 1);
    if (saved["version"] != formatVersion || !isSound) {
        m_restoreProblem = {ErrorKind::BadInput, Tr::tr("The last draft is damaged, or is from a newer Slipway."),
                            m_file->setAside()};
        return;
    }
    setBytes(QByteArray::fromBase64(saved["script"].toString().toLatin1()));
    m_path = saved["path"].toString();
    m_origin = origin;
    m_isModified = saved["modified"].toBool();
}

QByteArray Draft::stored() const
{
    QJsonObject object = toJson(m_origin).toObject();
    object["version"] = formatVersion;
    object["script"] = QString::fromLatin1(m_bytes.toBase64());
    object["path"] = m_path;
    object["modified"] = m_isModified;
    return QJsonDocument(object).toJson();
}

void Draft::setCluster(const ScriptDialect &dialect, const Site &site)
{
    m_checker = std::make_unique<Checker>(dialect, site);
    m_history.reset();
    m_dryRun.reset();
}

void Draft::setSnapshot(SnapshotPtr snapshot)
{
    m_checker->setSnapshot(std::move(snapshot));
    check();
}

void Draft::setHistory(const HistoryPtr &history)
{
    m_history = history;
    m_checker->setAdvisor([this, history](const ScriptReading &reading) {
        const SnapshotPtr &snapshot = m_checker->snapshot();
        return history && snapshot ? findingsFromHistory(*history, snapshot->user, reading,
                                                         QFileInfo(m_path).fileName(), m_checker->dialect())
                                   : QList<Finding>();
    });
    check();
}

void Draft::setModules(ModuleList modules)
{
    m_checker->setModules(std::move(modules));
    check();
    for (const QString &name : std::exchange(m_addedModules, {})) {
        if (loadedNames(m_text).contains(name))
            addModule(name);
    }
}

void Draft::addModule(const QString &name)
{
    if (!withUnknownPrerequisites({name}, m_checker->modules()).isEmpty())
        m_addedModules.append(name);
    setText(withPrerequisites(withModule(m_text, name), name, m_checker->modules()));
}

void Draft::setDryRun(std::optional<DryRun> answer)
{
    m_dryRun = std::move(answer);
    check();
}

void Draft::check()
{
    m_report = m_checker && !isEmpty() ? m_checker->check(scriptText(m_bytes), m_dryRun) : CheckReport();
    emit checked();
}

void Draft::setBytes(const QByteArray &bytes)
{
    m_bytes = bytes;
    m_text = plainScript(scriptText(bytes));
    m_dryRun.reset();
}

void Draft::start(const QByteArray &script, const QString &path, const JobOrigin &origin)
{
    setBytes(script);
    m_path = path;
    m_origin = origin;
    m_isModified = false;
    announceStart();
}

void Draft::announceStart()
{
    emit started();
    check();
    emit changed();
}

void Draft::setText(const QString &text)
{
    if (text != m_text)
        apply({{}, [&text](const QString &) { return text; }});
}

void Draft::apply(const Fix &fix)
{
    setBytes(fix.apply(m_text).toUtf8());
    if (isPipeline()) {
        m_origin.pipeline.steps[m_origin.step].script = m_text;
        m_origin.pipeline.markStale(m_origin.step);
    }
    m_isModified = true;
    check();
    emit changed();
}

const ScriptDialect *Draft::foreignDialect() const
{
    const ScriptDialect *written = m_checker ? dialectOfScript(m_text, m_checker->dialect().traits().id) : nullptr;
    return written && written->traits().id != m_checker->dialect().traits().id ? written : nullptr;
}

void Draft::changeRequest(const std::function<void(JobRequest &)> &change)
{
    JobRequest wanted = request();
    change(wanted);
    if (const Result<QString> edited = m_checker->dialect().edit(m_text, wanted))
        setText(*edited);
    else
        emit changeRefused(edited.error());
}

void Draft::setUploads(const QStringList &localPaths)
{
    m_origin.uploads = localPaths;
    m_origin.uploads.removeDuplicates();
    emit changed();
}

void Draft::setProject(const QString &localFolder, bool fetchesResults)
{
    m_origin.project = localFolder;
    m_origin.fetchesResults = fetchesResults && !localFolder.isEmpty();
    emit changed();
}

void Draft::setTasks(const std::optional<ArrayRequest> &array)
{
    JobRequest wanted = request();
    if (isPipeline() &&
        chosenTasks(m_text, wanted.array).value_or(ArrayRequest()).ranges != array.value_or(ArrayRequest()).ranges)
        m_origin.pipeline.steps[m_origin.step].tasksLeft.clear();
    wanted.array = array;
    if (const Result<QString> edited = editWithTasks(m_text, wanted, m_checker->dialect()))
        setText(*edited);
    else
        emit changeRefused(edited.error());
}

Result<> Draft::saveAs(const QString &path)
{
    return writeFile(path, m_bytes).map([&] {
        m_path = path;
        markKept();
    });
}

void Draft::markKept()
{
    m_isModified = false;
    emit changed();
}

} // namespace slipway
