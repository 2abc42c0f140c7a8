"""The programs that `child.py` runs, one for each parser in native code."""
