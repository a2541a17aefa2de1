-- The profile whose site rules apply to the connection: its name, or the path of its file.
ALTER TABLE connections ADD COLUMN profile TEXT;
