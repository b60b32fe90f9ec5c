"""Has one reader for each file format. Twine gives a `Draft` directly, and the others give `ExtractedText`."""
