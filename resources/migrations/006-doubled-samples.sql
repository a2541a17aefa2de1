-- Up to schema 5, a sample of a Slurm array's task may hold twice its memory. Which ones do cannot be told, so all are
-- marked, and none stands as a peak. restorePeaksFromSteps() corrects the peaks that were taken from them.
ALTER TABLE memory_samples ADD COLUMN may_be_doubled INTEGER NOT NULL DEFAULT 0;

UPDATE memory_samples SET may_be_doubled = 1
WHERE job_id GLOB '*[0-9]_[0-9]*' AND job_id NOT GLOB '*.*'
    AND history IN (SELECT id FROM histories WHERE source GLOB 'ssh:*' OR source GLOB 'local:*');
