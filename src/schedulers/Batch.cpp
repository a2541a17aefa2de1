#include "schedulers/Batch.h"

namespace slipway {

void Batch::require(const QByteArray &name, const QByteArray &command)
{
    add(name, command);
    m_script += "[ $status = 0 ] || exit $status\n";
}

void Batch::attempt(const QByteArray &name, const QByteArray &command)
{
    add(name, "{ " + command + "; } 2>/dev/null");
}

void Batch::attemptKeepingComplaint(const QByteArray &name, const QByteArray &command)
{
    add(name, "{ said=$({ " + command + R"sh(; } 2>&1 >&3); } 3>&1 || { echo "$said"; false; })sh");
}

void Batch::add(const QByteArray &name, const QByteArray &command)
{
    m_script += command + "\nstatus=$?; echo " + m_marker + name + " $status\n";
}

QHash<QByteArray, Batch::Section> Batch::split(const QByteArray &output, QByteArrayView large) const
{
    QHash<QByteArray, Section> sections;
    qsizetype start = 0;
    for (qsizetype marker = output.indexOf(m_marker); marker >= 0; marker = output.indexOf(m_marker, start)) {
        const qsizetype trailerStart = marker + m_marker.size();
        const qsizetype trailerEnd = output.indexOf('\n', trailerStart);
        if (trailerEnd < 0)
            break;
        const QByteArrayList trailer = output.sliced(trailerStart, trailerEnd - trailerStart).split(' ');
        const QByteArrayView bytes = QByteArrayView(output).sliced(start, marker - start);
        sections.insert(trailer.first(), {trailer.value(1) == "0",
                                          trailer.first() == large ? QString() : QString::fromUtf8(bytes), bytes});
        start = trailerEnd + 1;
    }
    return sections;
}

} // namespace slipway
