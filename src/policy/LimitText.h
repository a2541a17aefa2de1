#pragma once

#include "policy/Usage.h"

/// Limits in words.
namespace slipway {

/// "A100 GPUs per user".
QString limitTitle(const ResourceLimit &limit);
/// "QOS gpu".
QString limitOwner(const AppliedLimit &limit);
/// Both: "A100 GPUs per user (QOS gpu)".
QString describeLimit(const AppliedLimit &limit);
/// In the unit of the title: "2", "100 GiB" or "4 h".
QString displayAmount(const ResourceLimit &limit, qint64 amount);
/// "46, 51 (ann)".
QString listHolders(const LimitUsage &usage);
/// "A100 GPUs per user (QOS gpu): 2 of 2 in use, by job 46."
QString describeUsage(const LimitUsage &usage);
/// Its limits and what else sets it apart, for a list of choices.
QString describeQos(const Qos &qos);
QString describeLimits(const QList<ResourceLimit> &limits);

} // namespace slipway
