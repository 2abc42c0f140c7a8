"""The processes that parse and score mail, and their supervision. They hold no site state.

In the daemon, `pool` routes each task to a `lane` of workers, and `template` starts the process
that loads the model and forks them. `children` is the code of that process and of the workers.
`tasks` lists what a worker can be asked, and `judge` does it. `waiting` orders a lane's queue, by
the groups and costs that `triage` gives to mail with attachments.

A fork takes milliseconds and shares the model's memory. It also means that a replacement worker
has the model that was loaded, whatever has happened to the files since.
"""
