# Godot 4. Give the Node2D that moves a child Node, with this script.
# For a Node3D, log get_global_transform_interpolated().origin, and no camera.
# Choose an object that glides or swings by itself, and leave the keys alone.
# The game will stall now and then, on purpose. After 10 s it writes the file:
#     fixstep diagnose fixstep-log.csv
extends Node

var rows := PackedStringArray(["time,x,y,delta,tick,camera_x,stall"])
var first := Time.get_ticks_usec()
var stall_at := 1.0


func _ready() -> void:
	process_priority = 1000  # after all that moves the object or the camera
	if ProjectSettings.get_setting("physics/common/physics_interpolation", false):
		push_error("Godot is blending, and no script can read where it draws a Node2D. Nothing is logged.")
		queue_free()


func _process(delta: float) -> void:
	var now := (Time.get_ticks_usec() - first) / 1e6
	var at: Vector2 = get_parent().global_position
	var camera := get_viewport().canvas_transform.affine_inverse().origin.x
	var row := [now, at.x - camera, at.y, delta, Engine.get_physics_frames(), camera, int(now > stall_at)]
	rows.append("%.6f,%.6f,%.6f,%.6f,%d,%.6f,%d" % row)
	if now > 10:
		FileAccess.open("res://fixstep-log.csv", FileAccess.WRITE).store_line("\n".join(rows))
		queue_free()
	elif now > stall_at:
		stall_at = now + randf_range(1, 1.6)
		OS.delay_msec(110)
