"""The map editor, without its page: a request comes in, and a reply goes out.

`respond.respond` is all that a host needs. `server` is the host for `asciimap edit`.
`requests` and `replies` define what passes between the two.
"""
