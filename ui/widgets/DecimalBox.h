#pragma once

#include <QDoubleSpinBox>

namespace slipway::ui {

/// Takes a comma or a point before the fraction, whatever the locale.
class DecimalBox : public QDoubleSpinBox
{
    Q_OBJECT

public:
    QValidator::State validate(QString &text, int &position) const override;
};

/// An amount of memory, typed as "4", "1,5G", "2.5 Gio" or "512M". A bare number is GiB, and so is value().
class MemoryBox : public QDoubleSpinBox
{
    Q_OBJECT

public:
    MemoryBox();

    [[nodiscard]] qint64 mib() const;
    void setMib(qint64 mib);

    QValidator::State validate(QString &text, int &position) const override;
    [[nodiscard]] double valueFromText(const QString &text) const override;
    [[nodiscard]] QString textFromValue(double gib) const override;
};

} // namespace slipway::ui
