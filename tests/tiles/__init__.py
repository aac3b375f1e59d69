"""Joins, tilesets, outline rules, painting, cutting and the playground."""
