#pragma once

#include "ui/Workspace.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace slipway::ui {

class Placeholder;
class ScriptEditor;
class TextTable;

/// A simulated cluster has no disk. This lists what its jobs would have left there: their scripts and their output.
class SimulatedFiles : public QWidget
{
    Q_OBJECT

public:
    explicit SimulatedFiles(Workspace &workspace);

private:
    struct File
    {
        QString name;
        Job job;
        bool isScript = false;
    };

    void list();
    void showSelected();

    Workspace &m_workspace;
    QList<File> m_files;
    TextTable *m_table;
    ScriptEditor *m_text;
    QPushButton *m_submit;
    Placeholder *m_empty;
    QStackedWidget *m_stack;
    std::unique_ptr<QObject> m_reading; ///< Receives the answer, so that it goes with it.
};

} // namespace slipway::ui
