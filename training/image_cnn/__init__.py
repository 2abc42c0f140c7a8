"""Trains `filters.image_cnn`: see `trainer.train`. Only `network` needs torch."""
