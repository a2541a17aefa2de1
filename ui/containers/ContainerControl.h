#pragma once

#include "script/Container.h"
#include "ui/Workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace slipway::ui {

/// Whether to run in an image, which one, and how. The wizard and the launchers share it.
class ContainerControl : public QWidget
{
    Q_OBJECT

public:
    ContainerControl(Workspace &workspace, bool isRequired);

    /// Without an image unless it is switched on.
    [[nodiscard]] Container container() const;
    [[nodiscard]] bool lacksImage() const;
    void setContainer(const Container &container);

signals:
    /// By the user.
    void changed();

private:
    QWidget *makeFurtherOptions();
    QLineEdit *textField(QString Container::*member, const char *objectName, const QString &placeholder,
                         QLineEdit *existing = nullptr);
    QCheckBox *flagField(bool Container::*member, const char *objectName, const QString &text);
    void listImages();
    void inspect();

    Workspace &m_workspace;
    bool m_isRequired;
    QCheckBox *m_switch;
    QComboBox *m_images;
    QPushButton *m_more;
    QList<QWidget *> m_needingFiles;
    QList<std::pair<QLineEdit *, QString Container::*>> m_texts;
    QList<std::pair<QCheckBox *, bool Container::*>> m_flags;
    QPointer<ClusterSession> m_listedFor;
};

} // namespace slipway::ui
