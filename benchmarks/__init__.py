"""Measurements of the targets. Each module runs as `python -m benchmarks.NAME`."""
