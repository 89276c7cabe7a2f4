"""The errors a user is meant to read."""


class Problem(Exception):
    """Something the user can put right. The message names the cause and the remedy."""


class BadUsage(Problem):
    """The options asked for cannot be played together."""
