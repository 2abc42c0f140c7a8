"""SpamAssassin's spamd protocol, for spamc and Exim, and the socket for users' reports."""
