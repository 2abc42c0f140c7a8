"""Bytes in, verdict out: reading, folding, the classifiers and the model format."""
