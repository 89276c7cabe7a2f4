"""An offline, voice-driven referee and host for three spoken party games.

The public surface is the `voiceplay` command and its JSON. Every module here is private.
"""
