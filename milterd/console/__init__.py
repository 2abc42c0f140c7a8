"""The web console and the mail that it sends. It shares nothing with the daemon but the store."""
