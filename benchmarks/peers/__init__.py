"""milterd beside Rspamd, SpamAssassin and bogofilter. See __main__.py."""
