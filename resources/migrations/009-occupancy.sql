-- How much of each node was allocated, ten minutes to a row. `uses` has four bytes for each name of its node list:
-- see src/core/Occupancy.h. The source is a SliceSource.
CREATE TABLE occupancy (
    cluster TEXT NOT NULL,
    start INTEGER NOT NULL,
    source INTEGER NOT NULL,
    node_list INTEGER NOT NULL,
    uses BLOB NOT NULL,
    PRIMARY KEY (cluster, start)
);

-- A name to a line.
CREATE TABLE node_lists (
    id INTEGER PRIMARY KEY,
    names TEXT NOT NULL UNIQUE
);
