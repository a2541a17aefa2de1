#pragma once

#include "core/Snapshot.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QVBoxLayout;

namespace slipway::ui {

/// One step of the wizard: a column of fields, each with a caption and a hint that gives way to a warning.
class Step : public QWidget
{
    Q_OBJECT

public:
    Step();

    [[nodiscard]] virtual QString title() const = 0;
    /// Writes this step's part of the request.
    virtual void fill(JobRequest &request) const = 0;
    /// Offers what the cluster has, keeping what was typed. The request holds what the earlier steps filled in.
    virtual void offer(const Snapshot &snapshot, const JobRequest &request) = 0;

    [[nodiscard]] bool has(RequestField field) const { return m_fields.contains(field); }
    void showWarnings(const QList<Advice> &warnings);

signals:
    void edited();

protected:
    /// The first control is the one that the caption's mnemonic goes to.
    void addField(RequestField field, const QString &caption, const QList<QWidget *> &controls,
                  const QString &hint = {});
    void setHint(RequestField field, const QString &hint);
    void finishFields();
    /// Pairs of text and value. Does nothing if they are there already, and keeps the choice if it can.
    static void setChoices(QComboBox *box, const QList<std::pair<QString, QString>> &choices,
                           const QString &preferred = {});

private:
    struct Hint
    {
        QLabel *label = nullptr;
        QString text;
    };

    QVBoxLayout *m_column;
    QMap<RequestField, Hint> m_fields;
};

} // namespace slipway::ui
