#include "backend/profile/SiteToml.h"

#include "core/HostList.h"
#include "core/Tr.h"
#include "schedulers/Registry.h"

#include <QUrl>

namespace slipway {
namespace {

QRegularExpression readPattern(TomlFields &fields, const char *key)
{
    QRegularExpression pattern(fields.text(key).value_or(QString()));
    if (!pattern.isValid())
        fields.complain(key, Tr::tr("\"%1\" is not a regular expression: %2.").arg(key, pattern.errorString()));
    return pattern;
}

SiteRule readRule(TomlFields &fields)
{
    fields.require({"message"});
    SiteRule rule{.message = fields.text("message").value_or(QString()),
                  .severity = fields.choice("severity", severityName).value_or(Severity::Error),
                  .partition = fields.text("partition").value_or(QString()),
                  .account = fields.text("account").value_or(QString()),
                  .nodes = fields.hosts("nodes"),
                  .minGpus = fields.count("least_gpus", 1),
                  .memoryPerProcess = fields.flag("memory_per_process").value_or(false),
                  .script = readPattern(fields, "script"),
                  .unlessScript = readPattern(fields, "unless_script"),
                  .needsMemory = fields.flag("needs_memory").value_or(false),
                  .maxCpus = fields.count("max_cpus", 1),
                  .maxCpusPerNode = fields.count("max_cpus_per_node", 1),
                  .maxNodes = fields.count("max_nodes", 1),
                  .maxTime = fields.duration("max_time"),
                  .maxMemoryShare = fields.number("max_memory_share", 0.01, 1)};
    fields.forEachTable("java_memory", [&rule](TomlFields &point) {
        point.require({"heap", "job"});
        rule.javaMemory.append({point.memoryMiB("heap").value_or(0), point.memoryMiB("job").value_or(0)});
    });
    std::ranges::sort(rule.javaMemory, {}, &SiteRule::JavaMemory::heapMiB);
    if (std::ranges::adjacent_find(rule.javaMemory, {}, &SiteRule::JavaMemory::heapMiB) != rule.javaMemory.end())
        fields.complain("java_memory", Tr::tr("A heap size is given twice."));
    return rule;
}

Hardware readHardware(TomlFields &fields)
{
    fields.require({"nodes"});
    return {fields.hosts("nodes"), fields.text("cpu_model").value_or(QString()), fields.memoryMiB("gpu_memory"),
            fields.text("interconnect").value_or(QString())};
}

HelpLink readLink(TomlFields &fields)
{
    fields.require({"title", "url"});
    const std::optional<QString> url = fields.text("url");
    // A profile may come from anyone, and any other kind of address could start a program.
    if (url && !QStringList{"https", "http", "mailto"}.contains(QUrl(*url).scheme()))
        fields.complain("url", Tr::tr("A link must start with https:, http: or mailto:."));
    return {fields.text("title").value_or(QString()), url.value_or(QString())};
}

void writeRule(TomlText &out, const SiteRule &rule)
{
    out.header("[[rules]]");
    out.text("message", rule.message);
    out.text("severity", severityName(rule.severity));
    out.text("partition", rule.partition);
    out.text("account", rule.account);
    out.text("nodes", compressHostList(rule.nodes));
    out.count("least_gpus", rule.minGpus);
    out.flag("memory_per_process", rule.memoryPerProcess);
    out.text("script", rule.script.pattern());
    out.text("unless_script", rule.unlessScript.pattern());
    out.flag("needs_memory", rule.needsMemory);
    out.count("max_cpus", rule.maxCpus);
    out.count("max_cpus_per_node", rule.maxCpusPerNode);
    out.count("max_nodes", rule.maxNodes);
    out.duration("max_time", rule.maxTime);
    if (rule.maxMemoryShare)
        out.raw("max_memory_share", QByteArray::number(*rule.maxMemoryShare));
    QByteArrayList points;
    for (const auto &[heap, job] : rule.javaMemory)
        points.append(
            QString(R"({ heap = "%1", job = "%2" })").arg(memoryLiteral(heap), memoryLiteral(job)).toLatin1());
    out.list("java_memory", points);
}

} // namespace

Site readSite(TomlFields &root)
{
    Site site;
    root.forEachTable("site", [&site](TomlFields &fields) {
        site = {
            .hosts = fields.texts("hosts"),
            .scratch = fields.text("scratch").value_or(QString()),
            .bash = fields.text("bash").value_or(QString()),
            .tcsh = fields.text("tcsh").value_or(QString()),
            .usualShell = fields.choice("usual_shell", shellName).value_or(Shell::Bash),
            .modules = fields.texts("modules"),
            .imageFolders = fields.texts("image_folders"),
            .formerScheduler = fields.choice("former_scheduler", schedulerIds()).value_or(QString()),
            .memoryResource =
                fields.choice("memory_resource", dialectOf("gridengine").traits().memoryResources).value_or(QString())};
        fields.forEachTable("renamed_queues", [&site](TomlFields &queue) {
            queue.require({"from", "to"});
            site.renamedQueues.insert(queue.text("from").value_or(QString()), queue.text("to").value_or(QString()));
        });
    });
    root.forEachTable("hardware", [&site](TomlFields &fields) { site.hardware.append(readHardware(fields)); });
    root.forEachTable("links", [&site](TomlFields &fields) { site.links.append(readLink(fields)); });
    root.forEachTable("rules", [&site](TomlFields &fields) { site.rules.append(readRule(fields)); });
    return site;
}

void writeSite(TomlText &out, const Site &site)
{
    if (site == Site())
        return;
    out.header("[site]");
    out.texts("hosts", site.hosts);
    out.text("scratch", site.scratch);
    out.text("bash", site.bash);
    out.text("tcsh", site.tcsh);
    out.text("usual_shell", shellName(site.usualShell));
    out.texts("modules", site.modules);
    out.texts("image_folders", site.imageFolders);
    out.text("memory_resource", site.memoryResource);
    out.text("former_scheduler", site.formerScheduler);
    for (const auto &[from, to] : site.renamedQueues.asKeyValueRange()) {
        out.header("[[site.renamed_queues]]");
        out.text("from", from);
        out.text("to", to);
    }
    for (const Hardware &hardware : site.hardware) {
        out.header("[[hardware]]");
        out.raw("nodes", TomlText::quoted(compressHostList(hardware.nodes)));
        out.text("cpu_model", hardware.cpuModel);
        out.text("gpu_memory", hardware.gpuMemoryMiB ? memoryLiteral(*hardware.gpuMemoryMiB) : QString());
        out.text("interconnect", hardware.interconnect);
    }
    for (const auto &[title, url] : site.links) {
        out.header("[[links]]");
        out.raw("title", TomlText::quoted(title));
        out.text("url", url);
    }
    for (const SiteRule &rule : site.rules)
        writeRule(out, rule);
}

} // namespace slipway
