"""hassil templates: matched, listed, and compiled to steer the recogniser."""
