"""Rimtik: rhyme or change the rhyme, and never repeat a word."""
