"""Measures the reading of pictures: `python -m benchmarks.pictures --help`."""
