"""Finds and reads mail where people keep it. Errors: InputError naming the path."""
