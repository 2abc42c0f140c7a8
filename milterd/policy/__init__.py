"""From a verdict to an action: the site's lists, then each recipient's thresholds. No I/O."""
