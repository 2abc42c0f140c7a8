"""The daemon and the command line: protocols, workers, policy, the site's state and config."""

__version__ = "0.2.0"
