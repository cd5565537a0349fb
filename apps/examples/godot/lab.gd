# Plays the lab's jobs, with no window.
extends SceneTree

const Crypt = preload("res://crypt.gd")


func _init() -> void:
	var jobs := File.new()
	var results := File.new()
	jobs.open(OS.get_environment("TRIPTYCH_JOBS"), File.READ)
	results.open(OS.get_environment("TRIPTYCH_RESULTS"), File.WRITE)
	for line in jobs.get_as_text().split("\n", false):
		var job: Dictionary = parse_json(line)
		var rng := RandomNumberGenerator.new()
		rng.seed = int(job.seedNumber)
		var result := Crypt.play(rng, job.options)
		result.run = job.run
		results.store_line(to_json(result))
	results.close()
