#include "ui/planner/Fields.h"

#include "core/Tr.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {

QSpinBox *runtimeField(const char *objectName, const QString &zeroText)
{
    constexpr int minutesInAYear = 365 * 24 * 60;
    QSpinBox *field = numberField(objectName, 0, minutesInAYear, zeroText, Tr::tr(" min"));
    field->setSingleStep(10);
    return field;
}

std::optional<Seconds> runtimeIn(const QSpinBox &field)
{
    return field.value() > 0 ? std::optional<Seconds>(std::chrono::minutes(field.value())) : std::nullopt;
}

void showRuntime(QSpinBox &field, std::optional<Seconds> runtime)
{
    field.setValue(static_cast<int>(std::chrono::ceil<std::chrono::minutes>(runtime.value_or(Seconds(0))).count()));
}

} // namespace slipway::ui
