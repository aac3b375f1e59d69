"""Draw a map whose style is `chart`: its rooms as cards, and its paths as arrows."""
