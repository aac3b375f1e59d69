## Lets a test drive Godot. Each line of standard input is a call in JSON, and gets an answer.
extends SceneTree

const PLAYER_SIZE = 10

var game: Node
var player: CharacterBody2D


func _initialize():
	await physics_frame
	while true:
		var request = JSON.parse_string(OS.read_string_from_stdin())
		var answer = await callv(request[0], request.slice(1))
		print("ANSWER ", JSON.stringify(answer))


func frames(count):
	for frame in count:
		await physics_frame


## Starts the game that is in game.gd.
func start():
	game = load("res://game.gd").new()
	player = CharacterBody2D.new()
	player.name = "Player"
	var collision = CollisionShape2D.new()
	collision.shape = RectangleShape2D.new()
	collision.shape.size = Vector2.ONE * PLAYER_SIZE
	player.add_child(collision)
	game.add_child(player)
	root.add_child(game)
	await frames(3)


func hold(action, count):
	Input.action_press(action)
	await frames(count)
	Input.action_release(action)
	await frames(2)


func put(x, y):
	player.position = Vector2(x, y)
	await frames(3)


func state():
	var position = [player.position.x, player.position.y]
	return {"file": game.level.scene_file_path, "position": position, "bag": game.bag.keys()}


## Shows a scene by itself, in place of any other.
func open(file):
	if game:
		game.free()
	game = load("res://" + file).instantiate()
	root.add_child(game)
	await frames(3)


## The value of an expression about the open scene.
func ask(text):
	var expression = Expression.new()
	expression.parse(text, ["ResourceLoader"])
	return expression.execute([ResourceLoader], game)


## Paints with the terrain brush.
func paint(layer, cells, terrain):
	var places = cells.map(func(cell): return Vector2i(cell[0], cell[1]))
	game.get_node(layer).set_cells_terrain_connect(places, 0, terrain, false)
	await frames(3)


func are_solid(points):
	var space = root.world_2d.direct_space_state
	var query = PhysicsPointQueryParameters2D.new()
	return points.map(func(point):
		query.position = Vector2(point[0], point[1])
		return not space.intersect_point(query).is_empty())


## Godot draws nothing without a display, so this copies what it says that each node shows.
func picture(width, height):
	var image = Image.create(width, height, false, Image.FORMAT_RGBA8)
	for layer in game.find_children("*", "TileMapLayer"):
		var atlas = layer.tile_set.get_source(0)
		var sheet = atlas.texture.get_image()
		for cell in layer.get_used_cells():
			var region = atlas.get_tile_texture_region(layer.get_cell_atlas_coords(cell))
			var middle = layer.to_global(layer.map_to_local(cell))
			image.blend_rect(sheet, region, middle - region.size / 2.0)
	for sprite in game.find_children("*", "Sprite2D"):
		var corner = sprite.to_global(sprite.get_rect().position)
		image.blend_rect(sprite.texture.get_image(), sprite.region_rect, corner)
	image.save_png("res://by-godot.png")
