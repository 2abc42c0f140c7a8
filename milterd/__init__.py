"""The daemon and the command line: protocols, worker processes, policy and config."""
