"""RallyRas: call manoeuvres through a keyword's vowel, its length and its tone."""
