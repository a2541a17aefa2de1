#pragma once

#include "schedulers/Batch.h"
#include "schedulers/Scheduler.h"

namespace slipway::slurm {

/// Adds what is in the output of scontrol show assoc_mgr or licenses, sacctmgr show qos or assoc, or sshare. False if
/// it is none of those. Given a cluster's name, it leaves out the associations of others.
bool readPolicy(const QString &text, SitePolicy &policy, const QString &cluster = {});

/// Asks for all that an ordinary user may see. Any part may be refused.
void askForPolicy(Batch &batch);
SitePolicy policyIn(const QHash<QByteArray, Batch::Section> &sections);

void askForSubmitEnvironment(Batch &batch);
SubmitEnvironment submitEnvironmentIn(const QHash<QByteArray, Batch::Section> &sections);

} // namespace slipway::slurm
