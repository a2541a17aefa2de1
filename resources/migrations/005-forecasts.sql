-- The first forecast for each of the user's waiting jobs on a real cluster. Its real start is in the history. Times
-- are by the cluster's clock.
CREATE TABLE forecasts (
    cluster TEXT NOT NULL,
    job TEXT NOT NULL,
    submitted INTEGER NOT NULL,
    made INTEGER NOT NULL,
    likely INTEGER NOT NULL,
    low INTEGER NOT NULL,
    high INTEGER NOT NULL,
    scheduler_estimate INTEGER,
    PRIMARY KEY (cluster, job, submitted)
) WITHOUT ROWID;
