"""The map editor, without its page: a request comes in, and a reply goes out.

`respond.respond` is all that a host needs. `server` is the host for `asciimap edit`.
`requests` and `replies` define what passes between the two. After changing them, run
`python -m asciimap._editor.typescript`; a test fails while `protocol.ts` is stale.
`merge` combines unsaved work, or an undo, with a change on disk, passage by passage.
"""
