"""Rearrange a map without changing where a player can go.

`room_ways` reads doors, corridors, paths and stairs as ways between two rooms, whatever their
shape. An operation then moves cells about, and `way_writing` gives each way the shape that fits.
"""
