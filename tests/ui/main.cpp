#include "tests/support/Suite.h"
#include "ui/theme/Theme.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // The tests cannot type into the system's own.
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("slipway");
    slipway::ui::applyTheme(slipway::ui::appearanceName.parse(qEnvironmentVariable("SLIPWAY_THEME"))
                                .value_or(slipway::ui::Appearance::Light));
    return slipway::test::runSuite(QApplication::arguments());
}
