"""The journal's editor: writing in it, deleting and replacing what was written, and reading it aloud."""
