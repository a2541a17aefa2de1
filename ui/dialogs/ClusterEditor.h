#pragma once

#include "backend/profile/ProfileForm.h"
#include "session/ClusterSource.h"

#include <QDialog>

class QButtonGroup;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;
class QStackedWidget;
class QTableWidget;

namespace slipway::ui {

class Notice;

/// A simulated cluster's profile, as a form and as its file. Deletes itself when it closes.
class ClusterEditor : public QDialog
{
    Q_OBJECT

public:
    /// With a source, it changes that cluster. Otherwise it makes a new one, for which the name is a suggestion.
    ClusterEditor(std::optional<ClusterSource> source, const QString &name, const QString &text, QWidget *parent);

    /// Asks first if there are changes.
    void reject() override;

signals:
    void saved(const slipway::ClusterSource &source);

private:
    QWidget *makeForm();
    void showForm(const Profile &profile);
    [[nodiscard]] ProfileForm form() const;
    /// The file is written anew only if the form was changed, since that loses its comments.
    [[nodiscard]] Result<QString> text() const;
    void switchTo(int page);
    void save();

    std::optional<ClusterSource> m_source;
    QString m_original;
    Profile m_profile;
    bool m_isFormChanged = false;
    QButtonGroup *m_tabs;
    QStackedWidget *m_pages;
    QLineEdit *m_name;
    QLineEdit *m_title;
    QComboBox *m_scheduler;
    QSpinBox *m_load;
    QTableWidget *m_nodes;
    QTableWidget *m_partitions;
    QPlainTextEdit *m_text;
    Notice *m_notice;
};

} // namespace slipway::ui
