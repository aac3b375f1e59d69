// A game for Phaser 3 or 4. Arrows move, a key opens its door, and Space takes stairs.
//
//   asciimap tile samples/keep.twee --tileset dungeon --expand 3 -o level.tmj
//
// Serve this script from the level's folder, in a page that loads Phaser first.

const bag = new Set();
const opens = (way) => !way.getData("locked") || bag.has(way.getData("key"));

class Level extends Phaser.Scene {
  init(arrival) {
    this.arrival = { file: "level.tmj", ...arrival };
  }

  preload() {
    this.load.tilemapTiledJSON(this.arrival.file, encodeURIComponent(this.arrival.file));
    this.load.image("sheet", "level-tiles.png");
  }

  create() {
    const map = this.make.tilemap({ key: this.arrival.file });
    const [tiles] = map.tilesets;
    const sheet = this.textures.get("sheet").getSourceImage();
    if (!this.textures.exists("tiles")) {
      this.textures.addSpriteSheet("tiles", sheet, {
        frameWidth: tiles.tileWidth, frameHeight: tiles.tileHeight,
        margin: tiles.tileMargin, spacing: tiles.tileSpacing,
      });
    }
    // Phaser 4 miscounts the columns of a sheet with gaps.
    map.addTilesetImage(tiles.name, "tiles").updateTileData(sheet.width, sheet.height);
    const layers = map.layers.map(({ name }) => map.createLayer(name, tiles));
    layers.forEach((layer) => layer.setCollisionByProperty({ solid: true }));

    const make = (type) => map.createFromObjects("objects", { type })
      .map((each) => this.physics.add.existing(each, true));
    const [doors, items, stairs, [start]] = ["door", "item", "stairs", "start", "mark"].map(make);
    const { x = start.x, y = start.y, frame = start.frame.name } = this.arrival;
    start?.destroy();
    const player = (this.player = this.physics.add.sprite(x, y, "tiles", frame).setSize(10, 10));
    this.cameras.main.setBounds(0, 0, map.widthInPixels, map.heightInPixels).startFollow(player);
    this.keys = this.input.keyboard.createCursorKeys();

    this.physics.add.collider(player, layers);
    this.physics.add.collider(player, doors.filter((door) => door.getData("solid")), (_, door) => {
      if (bag.has(door.getData("key"))) door.destroy();
    });
    items.filter((item) => bag.has(item.name)).forEach((item) => item.destroy());
    this.physics.add.overlap(player, items, (_, item) => {
      bag.add(item.name);
      item.destroy();
    });
    this.input.keyboard.on("keyup-SPACE", () => this.physics.overlap(player, stairs, (_, way) => {
      const [file, x, y, usable] = way.getData(["to_file", "to_x", "to_y", "usable"]);
      if (file && usable && opens(way)) this.scene.restart({ file, x, y, frame });
    }));
  }

  update() {
    const { left, right, up, down } = this.keys;
    this.player.setVelocity(90 * (right.isDown - left.isDown), 90 * (down.isDown - up.isDown));
  }
}

const game = new Phaser.Game({
  width: 592, height: 208, pixelArt: true, physics: { default: "arcade" }, scene: Level,
});
