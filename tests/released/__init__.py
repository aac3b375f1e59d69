"""Files that the releases wrote, and the tests that they still work."""
