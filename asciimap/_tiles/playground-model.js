/* exported TileMap */
"use strict";

/**
 * A grid of characters and the tiles that they take.
 *
 * It knows no join kind, outline rule or hash: it gathers a cell's neighbours
 * and looks them up in the tables that playground.py wrote.
 */
class TileMap {
  constructor(data, rows, layers = data.layers) {
    this.data = data;
    this.cells = rows.map((row) => [...row]);
    this.width = this.cells[0].length;
    this.height = rows.length;
    this.layers = layers.map((layer) => ({
      ...layer,
      glyphs: new Set(layer.glyphs),
      joined: new Set(layer.joined),
      rolls: layer.rolls && atob(layer.rolls),
    }));
    this.flood();
  }

  contains(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  rows() {
    return this.cells.map((row) => row.join(""));
  }

  /** Whether a position is on the map, or past only such edges as the layer joins. */
  reaches({ border }, x, y) {
    const across = x < 0 ? border.left : x < this.width || border.right;
    return across && (y < 0 ? border.top : y < this.height || border.bottom);
  }

  flags(layer, x, y) {
    let flags = 0;
    for (const { bit, dx, dy } of this.data.neighbours) {
      const joined = this.contains(x + dx, y + dy)
        ? layer.joined.has(this.cells[y + dy][x + dx])
        : this.reaches(layer, x + dx, y + dy);
      if (joined) flags |= bit;
    }
    return flags;
  }

  state(layer, x, y) {
    const { absent } = this.data.codes;
    const glyph = this.cells[y][x];
    if (layer.hasRules) {
      const isAnothers = layer.joined.has(glyph) && !layer.glyphs.has(glyph);
      return isAnothers ? absent : layer.table[this.neighbourhood(layer, x, y)];
    }
    const isMember = layer.isSide
      ? y > 0 && layer.glyphs.has(this.cells[y - 1][x]) && !layer.joined.has(glyph)
      : layer.glyphs.has(glyph);
    return isMember ? layer.table[this.flags(layer, x, y)] : absent;
  }

  /** What each layer has in a cell, from the bottom up. `tile` is null if the art lacks it. */
  stack(x, y) {
    const stack = [];
    const at = 2 * (y * this.width + x);
    for (const layer of this.layers) {
      const state = this.state(layer, x, y);
      if (state === this.data.codes.absent) continue;
      const roll = layer.rolls ? layer.rolls.charCodeAt(at) * 256 + layer.rolls.charCodeAt(at + 1) : 0;
      const share = layer.shares[state]?.findLast(([lowest]) => lowest <= roll);
      stack.push({ layer, state, tile: share ? share[1] : null });
    }
    return stack;
  }

  /** Retype cells, given as [x, y, glyph]. Returns the [x, y] of those that may look different. */
  set(changes) {
    for (const [x, y, glyph] of changes) this.cells[y][x] = glyph;
    const touched = new Map();
    for (const [x, y] of [...changes, ...this.flood()]) {
      for (const { dx, dy } of [{ dx: 0, dy: 0 }, ...this.data.neighbours]) {
        if (this.contains(x + dx, y + dy)) touched.set((y + dy) * this.width + x + dx, [x + dx, y + dy]);
      }
    }
    return [...touched.values()];
  }

  /** The nine cells around a position, as digits in base 3. */
  neighbourhood(layer, x, y) {
    const clamp = (value, length) => Math.min(Math.max(value, 0), length - 1);
    let code = 0;
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) {
        const part = layer.parts[clamp(row, this.height) * this.width + clamp(column, this.width)];
        code = code * 3 + (this.reaches(layer, column, row) ? part : this.data.codes.outside);
      }
    }
    return code;
  }

  /** Sort every cell into outside, solid and inside. Returns those that moved. */
  flood() {
    const moved = [];
    for (const layer of this.layers.filter((each) => each.hasRules)) {
      const before = layer.parts;
      layer.parts = this.parts(layer);
      before?.forEach((part, index) => {
        if (part !== layer.parts[index]) moved.push(this.position(index));
      });
    }
    return moved;
  }

  parts(layer) {
    const { outside, solid, inside } = this.data.codes;
    const seeds = new Set(this.data.fill.map(([x, y]) => y * this.width + x));
    const parts = this.cells.flat().map((glyph) => (layer.joined.has(glyph) ? solid : null));
    parts.forEach((_, start) => {
      if (parts[start] !== null) return;
      const area = [start];
      let enclosed = true;
      parts[start] = outside;
      for (const index of area) {
        const [x, y] = this.position(index);
        for (const [column, row] of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
          const next = row * this.width + column;
          if (!this.contains(column, row)) {
            enclosed &&= this.reaches(layer, column, row);
          } else if (parts[next] === null) {
            parts[next] = outside;
            area.push(next);
          }
        }
      }
      if (enclosed && (seeds.size === 0 || area.some((index) => seeds.has(index)))) {
        for (const index of area) parts[index] = inside;
      }
    });
    return parts;
  }

  position(index) {
    return [index % this.width, Math.floor(index / this.width)];
  }
}
