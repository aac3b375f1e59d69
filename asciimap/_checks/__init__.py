"""Named rules that find mistakes in maps, and between maps and their story."""
