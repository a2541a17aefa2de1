#pragma once

#include "tests/support/Suite.h"
#include "ui/MainWindow.h"
#include "ui/jobs/JobModel.h"

#include <QApplication>
#include <QPointer>

namespace slipway::test {

/// As at the first launch, with a clock that stands still: other users' jobs depend on the time.
inline SessionSetup firstLaunch()
{
    return {.clock = [] { return fromEpoch(1'800'000'000); }, .wantsExamples = true};
}

/// The whole app on a database of its own, used only as a person could: through what is visible and enabled.
class Window
{
public:
    /// A database other than the default is taken, as after a restart.
    explicit Window(SessionSetup setup = {});

    /// The one that is on the screen, in any window, or null.
    template <typename Widget = QWidget>
    static Widget *find(const QString &name)
    {
        const QWidgetList widgets = QApplication::allWidgets();
        const auto found = std::ranges::find_if(widgets, [&name](QWidget *widget) {
            return widget->objectName() == name && widget->isVisible() && qobject_cast<Widget *>(widget);
        });
        return found == widgets.end() ? nullptr : static_cast<Widget *>(*found);
    }

    // Each waits for the widget, and fails the test if it does not come.
    static void click(const QString &name);
    /// Replaces its text.
    static void type(const QString &name, const QString &text);
    static void choose(const QString &name, const QVariant &value);

    /// Answers the file dialog that is open.
    static void chooseFile(const QString &path);
    /// In the wizard, takes the first entry that the search finds.
    static void startFrom(const QString &search, const QString &shelf = "recipes");

    /// The text of a notice, a label or an editor; empty if it is not on the screen.
    static QString textOf(const QString &name);
    /// With "|" between them.
    static QString labelsOf(const QString &name);
    /// A line for each row, with "|" between the cells that are shown.
    static QString cellsOf(const QString &table);
    /// Of the job that is selected in the table.
    static QString selected(ui::JobModel::Column column);
    /// Saves the window in the folder SLIPWAY_SCREENSHOTS, if that is set.
    static void photograph(const QString &name);

    QString databasePath;
    ui::Workspace workspace;
    ui::MainWindow window{workspace};
};

} // namespace slipway::test
