"""The rules. Time arrives in moves and randomness from a seed, so a journal replays exactly."""
