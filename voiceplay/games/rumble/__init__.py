"""Rapid Rumble: name something in a category on a letter you hold."""
