"""The processes that parse and score mail, and their supervision.

    daemon (pool, lane, launcher) -> template: loads the model once -> forks workers (tasks)

A fork takes milliseconds and shares the model's memory. It also means that a replacement worker
has the model that was loaded, whatever has happened to the files since.
"""
