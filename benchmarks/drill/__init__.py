"""The fault drill. See __main__.py."""
