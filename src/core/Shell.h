#pragma once

#include "core/Names.h"

/// The two families of shell that job scripts are written in, and text that stays text in each.
namespace slipway {

enum class Shell { Bash, Tcsh };
inline constexpr Names<Shell, 2> shellName{{"bash", "tcsh"}};

/// Of what follows "#!", such as "/encs/bin/tcsh -f" or "/usr/bin/env bash". Empty for Python and the like.
std::optional<Shell> shellOf(const QString &interpreter);

/// One word that the shell takes as it is. Line breaks become spaces.
QString quoteFor(Shell shell, const QString &text);
/// The same, except that "$USER" and a leading "~/" keep their meaning.
QString quotePathFor(Shell shell, const QString &path);

/// The words of a line with their quotes removed; a ";" is a word of its own, and a comment is dropped.
/// Nothing is expanded. Empty if a quote is left open.
std::optional<QStringList> splitShellWords(QStringView line);

/// "name=word" or "set name = word".
QString assignment(Shell shell, const QString &name, const QString &quotedValue);

} // namespace slipway
