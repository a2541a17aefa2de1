#pragma once

#include "core/Names.h"

#include <QString>

#include <algorithm>
#include <limits>

namespace slipway {

enum class Language { System, English, French, Polish };
inline constexpr Names<Language, 4> languageName{{"system", "en", "fr", "pl"}};

/// Sets the language of messages, and with it how numbers and dates look. Only while no other thread runs.
void useLanguage(Language language);

/// While one exists, this thread's messages are in English. For text that goes into a script or a file.
class EnglishOnly
{
public:
    EnglishOnly();
    ~EnglishOnly();
    Q_DISABLE_COPY_MOVE(EnglishOnly)

private:
    bool m_wasSet;
};

/// The text of a built-in recipe, launcher or profile in the user's language. Any other text stays as it is.
QString translatedData(const QString &text);

/// A count as tr() takes it, to choose a plural form.
constexpr int pluralCount(qint64 count)
{
    return static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max()));
}

} // namespace slipway
