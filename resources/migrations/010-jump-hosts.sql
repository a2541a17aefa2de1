-- As ssh -J takes them.
ALTER TABLE connections ADD COLUMN jump_hosts TEXT;
