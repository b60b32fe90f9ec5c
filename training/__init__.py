"""The interpreter's data, and the tools that make and check it. `README.md` here has the format."""
