"""Draft a branching tale as a chart.

`scenes` decides what the boxes are, and `arranging` where they go. That is Sugiyama's method:
`ranks` gives each box its row, `ordering` its place in the row, and `spacing` its column.
"""
