"""The running daemon: its sockets, reloads and systemd notices."""
