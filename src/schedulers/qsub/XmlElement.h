#pragma once

#include "core/Result.h"

#include <QHash>

#include <vector>

namespace slipway::qsub {

struct XmlElement
{
    QString name;
    QString label; ///< Its attribute "name".
    QString text;
    std::vector<XmlElement> children;

    /// Those of that name at any depth, in the document's order.
    [[nodiscard]] QList<const XmlElement *> all(QStringView wanted) const;
    /// The text of a child, or nothing.
    [[nodiscard]] QString value(QStringView child) const;
    /// The text of the first descendant of that name within a child.
    [[nodiscard]] QString value(QStringView child, QStringView descendant) const;
    /// The texts of the children of that name, by their labels.
    [[nodiscard]] QHash<QString, QString> labelled(QStringView child) const;
};

/// The root element.
Result<XmlElement> readXml(QStringView text);

} // namespace slipway::qsub
