"""Events to words, earcons and text."""
