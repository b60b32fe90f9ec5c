"""The houses of This Old Spooky House, from the command line: listed, printed, and handed on."""
