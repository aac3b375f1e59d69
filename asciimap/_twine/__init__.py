"""What a Twine story gets from its maps: the build hook, the minimap and scaffolding."""
