"""Microphone, files, playback, echo control, and cutting speech into utterances."""
