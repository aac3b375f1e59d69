"""Random maps for property tests."""

from itertools import pairwise

from hypothesis import strategies as st

KINDS = ["", "", " secret", " one-way", ' locked="key"']


def grids(voids="x.-_#█ "):
    """Ragged rows of any digits and voids, with at least one cell."""
    row = st.text(st.sampled_from("0000000123456789abcdef" + voids * 2), max_size=7)
    text = st.lists(row | row.map(str.upper), min_size=1, max_size=7).map("\n".join)
    return text.filter(lambda text: set(text) - set(voids + voids.upper() + "\n"))


@st.composite
def legend_maps(draw, names=None):
    """Rooms of any shape among loose cells, with doors between some that touch."""
    width, height = draw(st.integers(2, 7)), draw(st.integers(1, 6))
    rows = []
    for _ in range(height):
        runs = draw(st.lists(st.tuples(st.sampled_from("GHJK.0"), st.integers(1, 4)), max_size=4))
        rows.append("".join(glyph * length for glyph, length in runs).ljust(width, ".")[:width])
    rows[0] = "G" + rows[0][1:]
    lines = ["legend:"]
    for glyph in sorted(set("".join(rows)) - set(".0")):
        name = draw(names) if names is not None else f"Room {glyph}"
        secret = " secret" * (glyph == "K")
        lines.append(f'room {glyph} "{name}"{secret}')
    pairs = (pair for line in (*rows, *zip(*rows, strict=True)) for pair in pairwise(line))
    touching = sorted({tuple(sorted(p)) for p in pairs if p[0] != p[1] and not set(p) & set(".0")})
    for one, other in touching:
        if draw(st.booleans()):
            lines.append(f"door {one} {other}{draw(st.sampled_from(KINDS))}")
    lines += draw(
        st.lists(st.sampled_from(['item G "key"', 'mark 0,0 S "Save"', "start G"]), unique=True)
    )
    return "\n".join(rows + lines) + "\n"
