"""Words for both papers' trainers: the dictionary, mined strings, and counts over a sample."""
