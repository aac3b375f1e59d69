"""Play a story: its states, the moves between them, and a search through those."""
