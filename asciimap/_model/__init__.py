"""Immutable values and pure passes over them. No input or output happens here."""
