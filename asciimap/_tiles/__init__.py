"""Autojoining: join states, tilesets, outline rules, painting and cutting."""
