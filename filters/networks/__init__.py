"""The neural networks as data: running one, and the picture CNN's weights."""
