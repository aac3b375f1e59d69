"""How a map in the style `land` is drawn: places as clearings, with roads and country between.

`places` says which rooms are clearings. `outlines` shapes them and their roads, and `country` has
the ground and what `scatter` plants on it. `pen` draws all that as SVG, and `text` as characters.
Measures are for a cell of 25 units.
"""
