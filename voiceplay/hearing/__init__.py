"""Sound or typed text to ranked readings."""
