"""The milter: Sendmail's mail filter protocol, version 6."""
