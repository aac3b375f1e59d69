"""From a passage's text to nodes, as its story format reads it.

There is a parser for each format, and none of them ever fails. What one does not know
becomes an `Unknown` node. Nothing outside this package searches a passage for markup.

A new story format needs a parser and a row in `story_formats`, its forms in
tests/story/link_forms.txt, an adapter in `_web/minimap/formats`, and its versions in
`_twine/support.py`.
"""
