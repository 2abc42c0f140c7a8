"""The running daemon: its sockets, reloads, log and metrics."""
