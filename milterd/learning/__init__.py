"""Joins the config to `training.site`: taking reports, near-copies, and the serving model."""
