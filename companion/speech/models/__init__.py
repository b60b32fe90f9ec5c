"""Model weights: what there is, fetching it once, and where it is kept."""
