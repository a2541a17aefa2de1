#pragma once

#include "backend/profile/TomlFields.h"
#include "backend/profile/TomlText.h"
#include "core/Site.h"

/// A profile's [site] and [[rules]] tables.
namespace slipway {

Site readSite(TomlFields &root);
void writeSite(TomlText &out, const Site &site);

} // namespace slipway
