"""A model-written month of mail at a made-up exporter, with frauds and innocent look-alikes."""
