"""What the page that needs no install asks of Python, besides the editor's own requests.

Python runs in the page's worker, over a file system in memory. It keeps nothing between visits:
the page stores each story's files, and hands them back. `_web/site/protocol.ts` lists the requests.
`python -m asciimap._site.typescript` writes it.

`merging` lays dropped files over the stored story, and `versions` lets Undo cross a drop.
"""
