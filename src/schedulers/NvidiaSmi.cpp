#include "schedulers/NvidiaSmi.h"

#include <QRegularExpression>

namespace slipway {

QByteArray nvidiaSmiCommand(const QByteArray &node)
{
    // Where devices are not confined, nvidia-smi also sees other people's GPUs, so the job's own are named.
    return R"sh([ -n "$CUDA_VISIBLE_DEVICES" ] || { echo "The job has no GPU that can be named." >&2; exit 1; }
lines=$(nvidia-smi --id="$CUDA_VISIBLE_DEVICES" --query-gpu=name,utilization.gpu,memory.used,memory.total \
    --format=csv,noheader,nounits) || { echo "$lines" >&2; exit 1; }
echo "$lines" | sed "s/^/)sh" +
           node + R"sh(, /")sh";
}

QList<GpuReading> readNvidiaSmi(const QString &output)
{
    // A value that it will not give is "[N/A]", "[Not Supported]" or the like.
    static const QRegularExpression line(R"(^(\S+), (.+), (\d+|\[.*?\]), (\d+|\[.*?\]), (\d+|\[.*?\])$)",
                                         QRegularExpression::MultilineOption);
    QList<GpuReading> readings;
    for (const QRegularExpressionMatch &match : line.globalMatch(output)) {
        const auto number = [&match](int group) {
            return match.capturedView(group).startsWith(u'[') ? std::nullopt
                                                              : std::optional(match.captured(group).toInt());
        };
        readings.append({match.captured(1), match.captured(2), number(3), number(4), number(5)});
    }
    std::ranges::stable_sort(readings, {}, &GpuReading::node);
    return readings;
}

} // namespace slipway
