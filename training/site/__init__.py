"""A site's own learning: its reports, its model versions, and the gate between versions."""
