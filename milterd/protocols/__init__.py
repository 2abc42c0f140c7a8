"""The thin shell of each protocol, over one `Service` and its guarded connections."""
