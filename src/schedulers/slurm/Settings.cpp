#include "schedulers/slurm/Settings.h"

#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/slurm/Values.h"

namespace slipway::slurm {
namespace {

enum class Form { Text, Count, Duration };

struct Setting
{
    QStringView key;
    Form form;
};

constexpr std::array<Setting, 20> knownSettings{{
    {u"AccountingStorageEnforce", Form::Text},
    {u"ClusterName", Form::Text},
    {u"DefMemPerCPU", Form::Count},
    {u"DefMemPerNode", Form::Count},
    {u"EnforcePartLimits", Form::Text},
    {u"MaxArraySize", Form::Count},
    {u"PriorityCalcPeriod", Form::Duration},
    {u"PriorityDecayHalfLife", Form::Duration},
    {u"PriorityFavorSmall", Form::Text},
    {u"PriorityMaxAge", Form::Duration},
    {u"PriorityType", Form::Text},
    {u"PriorityWeightAge", Form::Count},
    {u"PriorityWeightFairShare", Form::Count},
    {u"PriorityWeightJobSize", Form::Count},
    {u"PriorityWeightPartition", Form::Count},
    {u"SchedulerParameters", Form::Text},
    {u"SchedulerType", Form::Text},
    {u"SelectType", Form::Text},
    {u"SelectTypeParameters", Form::Text},
    {u"BOOT_TIME", Form::Text},
}};

const Setting *findSetting(QStringView key)
{
    const auto *const found = std::ranges::find_if(
        knownSettings, [key](const Setting &setting) { return setting.key.compare(key, Qt::CaseInsensitive) == 0; });
    return found == knownSettings.end() ? nullptr : found;
}

} // namespace

void keepSetting(QStringView key, QStringView value, QMap<QString, QString> &settings)
{
    const Setting *setting = findSetting(key);
    if (setting && !valueOrEmpty(value).isEmpty() && checkSetting(key, value))
        settings.insert(setting->key.toString(), value.trimmed().toString());
}

Result<> checkSetting(QStringView key, QStringView value)
{
    const Setting *setting = findSetting(key);
    if (!setting)
        return fail(ErrorKind::BadInput, Tr::tr("\"%1\" is not a Slurm setting that Slipway simulates.").arg(key));
    if (setting->form == Form::Count && !parseCount(value))
        return fail(ErrorKind::BadInput, Tr::tr("%1 must be a whole number, not \"%2\".").arg(key, value));
    if (setting->form == Form::Duration && !parseDuration(value))
        return fail(ErrorKind::BadInput, Tr::tr("%1 must be a time such as 7-00:00:00, not \"%2\".").arg(key, value));
    return {};
}

} // namespace slipway::slurm
