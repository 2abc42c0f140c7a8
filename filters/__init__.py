"""Bytes in, verdict out: reading, folding, the classifiers and the model format."""

from pathlib import Path

STARTER_DIR = Path(__file__).parent / "starter"
