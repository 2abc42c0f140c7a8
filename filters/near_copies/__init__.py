"""Everything that tells whether two texts are near-copies of each other.

`fingerprint` summarises a text, and `index` finds like fingerprints quickly. On these stand
`clusters` (for splitting training mail), `text_set` (what a model trained on) and `sketch`
(matching mail against reported mail).
"""
