#pragma once

#include "backend/profile/TomlFields.h"
#include "backend/profile/TomlText.h"
#include "core/SitePolicy.h"

/// A profile's [[qos]], [[associations]], [[licences]] and [[quotas]] tables.
namespace slipway {

SitePolicy readPolicy(TomlFields &root);
void writePolicy(TomlText &out, const SitePolicy &policy);

} // namespace slipway
