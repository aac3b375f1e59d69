"""From rooms and their connections to one map's grid. Start at `lay_out`, in `rooms`.

Rooms stand in the slots of a lattice. `geography` says where they lie from each other, `wings`
fixes those that compass links tie together, and `arranging` puts the wings side by side.

For a plan, `floor` goes on. In a small story, `settling` moves and stretches rooms until more of
them touch. `corridors` runs the ways through empty slots and the channels between slots, and
`drawing` shrinks every line of the lattice that nothing needs.

For a `land`, `spreading` moves places until roads are short and few cross.

No graph library keeps compass directions. NetworkX's spring and ForceAtlas2 layouts also left
over twice as many crossings as `sketch`, on the zones of docs/draft.md.
"""
