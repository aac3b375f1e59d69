# A game for Godot 4.3 or later. Arrows move, a key opens its door, and Space takes stairs.
#
#   asciimap tile samples/keep.twee --tileset dungeon --expand 3 -o level.tscn
#
# Put the level's files in your project's top folder. Give this script to a Node2D whose child
# Player is a CharacterBody2D with a shape smaller than a tile.

extends Node2D

var bag := {}
var level: Node

func _ready():
	enter("level.tscn")
	$Player.position = get_tree().get_first_node_in_group("start").position

func enter(file):
	if level:
		level.free()
	level = load("res://" + file).instantiate()
	add_child(level)
	move_child(level, 0)
	for item in get_tree().get_nodes_in_group("item"):
		if item.get_meta("name") in bag:
			item.free()

func near(type):
	return get_tree().get_nodes_in_group(type).filter(
		func(each): return each.position.distance_to($Player.position) < each.get_meta("size").x)

func _physics_process(_delta):
	$Player.velocity = 90 * Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	$Player.move_and_slide()
	for item in near("item"):
		bag[item.get_meta("name")] = true
		item.queue_free()
	for door in near("door"):
		if door.get_meta("properties").get("key") in bag:
			door.queue_free()
	for stairs in near("stairs"):
		var way = stairs.get_meta("properties")
		var opens = way.get("to_file") and way.usable and (not way.locked or way.get("key") in bag)
		if opens and Input.is_action_just_pressed("ui_accept"):
			$Player.position = Vector2(way.to_x, way.to_y)
			return enter(way.to_file)
