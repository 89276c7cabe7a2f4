"""Training the network that finds the vowels and consonants of a RallyRas call."""
