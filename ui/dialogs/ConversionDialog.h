#pragma once

#include "script/Conversion.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace slipway::ui {

class Notice;

/// A script beside its conversion for another scheduler, with what could not be carried over.
class ConversionDialog : public QDialog
{
    Q_OBJECT

public:
    ConversionDialog(QWidget *parent, QString script, Site site, const QString &first);

signals:
    void chosen(const QString &converted);

private:
    void convert();
    void showPair();

    QString m_script;
    Site m_site;
    QString m_converted;
    QComboBox *m_target;
    QLabel *m_source;
    QPlainTextEdit *m_before;
    QPlainTextEdit *m_after;
    Notice *m_losses;
    QPushButton *m_save;
    QPushButton *m_use;
};

} // namespace slipway::ui
