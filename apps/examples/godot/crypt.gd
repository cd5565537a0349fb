# A hero fights through the rooms of a crypt, with a few potions. It needs no scene.
extends Reference

const ROOMS = 5
const POTIONS = 2
const POTION_HP = 12
const HEROES = {
	"knight": {"hp": 58, "damage": 7},
	"witch": {"hp": 30, "damage": 9},
}


static func play(rng: RandomNumberGenerator, options: Dictionary) -> Dictionary:
	var name: String = options.get("hero", "knight")
	var hero: Dictionary = HEROES[name]
	# JSON numbers arrive as floats.
	var hp := int(options.get(name + "Hp", hero.hp))
	var potions := POTIONS
	for room in ROOMS:
		var monster_hp: int = 8 + 2 * room + rng.randi_range(0, 6)
		while true:
			monster_hp -= rng.randi_range(1, hero.damage)
			if monster_hp <= 0:
				break
			hp -= rng.randi_range(1, 9)
			if hp <= 0:
				return {"outcome": "defeat", "metrics": {"rooms": room, "hpLeft": 0}}
			if hp < 10 and potions > 0:
				potions -= 1
				hp += POTION_HP
	return {"outcome": "victory", "metrics": {"rooms": ROOMS, "hpLeft": hp}}
