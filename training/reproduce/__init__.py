"""Rerun the papers' experiments through the product's own code."""
