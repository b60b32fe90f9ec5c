"""The errors that users are meant to see."""


class CompanionError(Exception):
    """An error whose message is one plain sentence that names the cause and the fix."""


class UsageError(CompanionError):
    """The command line asked for something that cannot be."""
