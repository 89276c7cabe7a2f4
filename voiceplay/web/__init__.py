"""The table page: another view of the running game."""
