"""Morphology, phonemes, rhyme, syllables and lexicon loading."""
