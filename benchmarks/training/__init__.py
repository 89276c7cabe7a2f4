"""Fitting the few numbers that voiceplay ships for Whisper, on speech no benchmark uses."""
