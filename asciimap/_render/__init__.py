"""Pictures of maps: one scene, drawn for the terminal or as SVG."""
