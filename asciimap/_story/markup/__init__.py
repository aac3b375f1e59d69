"""From a passage's text to nodes, as its story format reads it.

There is a parser for each format, and none of them ever fails. What one does not know
becomes an `Unknown` node. Nothing outside this package searches a passage for markup.
"""
