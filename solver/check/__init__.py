"""Running files that carry what should come of them."""
