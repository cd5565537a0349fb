# Wave 1 is one piñata, worth a level and a chest. Wave 2 is fatal.
format: 1
id: short
version: 1.0.0
game: defense
requires: { defense: '*' }
weapons:
  - id: fan
    name: <b>Fan</b>
    icon: 🪭
    class: magic
    price: 10
    auras: [{ area: adjacent, boost: damagePercent, add: 50 }]
  - {
      id: beam,
      name: Beam,
      icon: ✨,
      class: magic,
      price: 10,
      trajectory: homing,
      damage: 10,
      cooldown: 0.5,
      range: 3000,
      speed: 6000,
    }
enemies:
  - { id: pinata, name: Piñata, icon: 🪅, hp: 1, speed: 200, damage: 0, xp: 10, chest: true }
  - { id: doom, name: Doom, icon: ☠️, hp: 1000000, speed: 2000, damage: 9999 }
patches:
  - target: keyboard_warrior
    set:
      gold: 300
      bay:
        - { row: 0, col: 0, weapon: pistol }
        - { row: 4, col: 0, weapon: pistol }
        - { row: 2, col: 0, weapon: beam }
        - { row: 2, col: 2, weapon: fan }
  - { target: first_post, in: waves, set: { seconds: 3, spawns: [{ enemy: pinata, count: 1 }] } }
  - { target: reply_guys, in: waves, set: { seconds: 3, spawns: [{ enemy: doom, count: 1 }] } }
