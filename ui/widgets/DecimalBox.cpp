#include "ui/widgets/DecimalBox.h"

#include "core/Tr.h"
#include "core/Units.h"

#include <QRegularExpression>

namespace slipway::ui {
namespace {

/// Three digits after a comma could be thousands, so there is room for only two.
QRegularExpressionMatch matchAmount(const QString &text)
{
    static const QRegularExpression amount(R"(\A\s*(\d{0,9}(?:[.,]\d{0,2})?)\s*(?:([MGT])i?[Bo]?)?\s*\z)",
                                           QRegularExpression::CaseInsensitiveOption |
                                               QRegularExpression::UseUnicodePropertiesOption);
    return amount.match(text);
}

std::optional<double> gibIn(const QString &text)
{
    const QRegularExpressionMatch match = matchAmount(text);
    const QString unit = match.capturedLength(2) > 0 ? match.captured(2) : "G";
    const std::optional<qint64> mib = parseMemoryMiB(match.captured(1).replace(',', '.') + unit);
    return mib ? std::optional(static_cast<double>(*mib) / mibPerGiB) : std::nullopt;
}

} // namespace

QValidator::State DecimalBox::validate(QString &text, int &position) const
{
    text.replace('.', locale().decimalPoint()).replace(',', locale().decimalPoint());
    return QDoubleSpinBox::validate(text, position);
}

MemoryBox::MemoryBox()
{
    constexpr int enoughForOneMiB = 4;
    setDecimals(enoughForOneMiB);
    setRange(0, 1'000'000);
}

qint64 MemoryBox::mib() const
{
    return qRound64(value() * mibPerGiB);
}

void MemoryBox::setMib(qint64 mib)
{
    setValue(static_cast<double>(mib) / mibPerGiB);
}

QValidator::State MemoryBox::validate(QString &text, int & /*position*/) const
{
    if (!matchAmount(text).hasMatch())
        return QValidator::Invalid;
    const std::optional<double> gib = gibIn(text);
    return gib && *gib >= minimum() && *gib <= maximum() ? QValidator::Acceptable : QValidator::Intermediate;
}

double MemoryBox::valueFromText(const QString &text) const
{
    return gibIn(text).value_or(value());
}

QString MemoryBox::textFromValue(double gib) const
{
    QLocale ungrouped = locale();
    ungrouped.setNumberOptions(QLocale::OmitGroupSeparator);
    const qint64 mib = qRound64(gib * mibPerGiB);
    const bool isRound = mib >= mibPerGiB && mib % (mibPerGiB / 4) == 0;
    return isRound ? Tr::tr("%L1 GiB").arg(ungrouped.toString(gib, 'f', QLocale::FloatingPointShortest))
                   : Tr::tr("%L1 MiB").arg(ungrouped.toString(mib));
}

} // namespace slipway::ui
