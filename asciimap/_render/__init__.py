"""Pictures of maps: one scene, drawn for the terminal or as SVG.

`scene` works out what a picture shows. For each path, `courses` chooses a line or a pair of tags,
and `lanes` searches the void for the line. `svg` draws a scene with `path_shapes`, and `terminal`
with `path_text`. `land` and `chart` draw those styles, and `author_image` draws over an author's
image, which `_workspace/images` has put on the map.

To add a theme, give its colours in `theme` and its drawing in `scenery`. The minimap gets both.
"""
