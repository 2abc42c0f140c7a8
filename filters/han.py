"""Which characters count as Chinese: the unified ideographs of the basic plane.

Models store hashes that depend on this range, so changing it needs a new model format.
"""

FIRST_HAN, LAST_HAN = 0x3400, 0x9FFF
HAN = f"{chr(FIRST_HAN)}-{chr(LAST_HAN)}"  # to be put in a pattern's [class]
