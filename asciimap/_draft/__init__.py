"""Draw the map of a story that has none.

`places` finds the rooms, `connections` the ways between them, and `styles` chooses the style.
`floors` parts a plan into maps and `districts` a land. `layout` draws each, and `writing` types it
up. `update` adds to an existing map.
"""
