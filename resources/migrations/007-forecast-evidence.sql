-- What a forecast went by, as numbers with spaces between them. Later forecasts learn from how it missed.
ALTER TABLE forecasts ADD COLUMN evidence TEXT;
