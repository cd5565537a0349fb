# yaml-language-server: $schema=./schemas/pack.schema.json
format: 2
id: core
version: 1.0.0
game: defense

rules: { offers: 4, columns: 2, columnPrices: [30, 80], healBetweenWaves: 20 }

# Each row of a sheet makes one definition. $name is the row's cell under that heading.
sheets:
  - file: weapons.csv
    section: weapons
    each:
      id: $id
      name: $name
      description: $flavour
      art: ./art/${id}.svg
      class: $class
      rarity: $rarity
      price: $price
      trajectory: $shot
      damage: $damage
      cooldown: $cooldown
      range: $range
      splash: $splash
      slow: { percent: $slow, seconds: 2 } # Left out where the cell is blank.
  - file: enemies.csv
    section: enemies
    each:
      id: $id
      name: $name
      description: $flavour
      art: ./art/${id}.svg
      sound: ./sounds/squish.wav # It plays when the enemy dies.
      hp: $hp
      speed: $speed
      damage: $damage
      armor: $armor
      radius: $size
      gold: $gold

# What does not fit a sheet's columns is written here.
weapons:
  - id: sunflower
    name: Sunflower
    art: ./art/sunflower.svg
    class: magic
    price: 16
    auras: [{ area: adjacent, boost: attackSpeed, add: 30 }]
  - id: toadstool
    name: Toadstool
    art: ./art/toadstool.svg
    class: engineering
    rarity: uncommon
    price: 18
    damage: 24
    cooldown: 3
    splash: 70
    builds: { kind: mine, seconds: 15 }

enemies:
  - id: toad
    name: Toad King
    art: ./art/toad.svg
    rank: boss # Its wave lasts until it dies.
    hp: 400
    speed: 35
    damage: 15
    radius: 55
    poise: 50
    abilities: [{ type: summon, every: 6, enemy: moth, count: 3 }]

items:
  - id: fence
    name: Picket Fence
    art: ./art/fence.svg
    price: 14
    modifiers: [{ of: armor, add: 20 }]
  - id: strawberry
    name: Strawberry
    art: ./art/strawberry.svg
    price: 16
    hooks: [{ on: enemyKilled, effects: [{ type: heal, amount: 1 }] }]
    limit: 1
  - id: watering_can
    name: Watering Can
    art: watering-can # Any name from game-icons.net works too.
    price: 24
    modifiers: [{ of: damagePercent, add: 12 }]

# Rows and columns count from 0. Without a `bay`, each lane starts with one weapon.
characters:
  - id: hedgehog
    name: Hedgehog
    description: Hard to get past.
    art: ./art/hedgehog.svg
    gold: 25
    modifiers: [{ of: armor, add: 20 }]
    bay:
      - { row: 0, col: 0, weapon: acorn }
      - { row: 1, col: 0, weapon: acorn }
      - { row: 2, col: 0, weapon: thorn }
      - { row: 3, col: 0, weapon: acorn }
      - { row: 4, col: 0, weapon: acorn }
  - id: owl
    name: Owl
    description: Sees every weak spot.
    art: ./art/owl.svg
    gold: 30
    modifiers: [{ of: critChance, add: 25 }, { of: maxHp, add: -20 }]
    bay:
      - { row: 1, col: 0, weapon: bee }
      - { row: 2, col: 0, weapon: sunflower }
      - { row: 3, col: 0, weapon: bee }

# `hp` multiplies the enemies' HP. A wave's picture stays until another replaces it.
# Level-up bonuses are the usual ones until you write `bonuses`.
waves:
  - { id: dusk, name: Dusk, art: ./art/lawn.svg, seconds: 25, spawns: [{ enemy: slug, count: 12 }] }
  - id: wings
    name: Wings
    hp: 1.2
    spawns: [{ enemy: slug, count: 12 }, { enemy: moth, count: 8 }]
  - id: shells
    name: Shells
    hp: 1.5
    spawns: [{ enemy: slug, count: 15, group: 3 }, { enemy: beetle, count: 5 }]
  - id: swarm
    name: The Swarm
    hp: 2.2
    spawns: [{ enemy: moth, count: 36, group: 3 }, { enemy: slug, count: 8 }]
  - id: midnight
    name: Midnight
    art: ./art/pond.svg
    seconds: 40
    hp: 3.4
    spawns: [{ enemy: beetle, count: 12 }, { enemy: slug, count: 20, group: 4 }]
  - id: march
    name: The Long March
    seconds: 40
    hp: 5
    spawns: [{ enemy: beetle, count: 14, group: 2 }, { enemy: moth, count: 30, group: 3 }]
  - id: king
    name: The Toad King
    seconds: 45
    hp: 6.5
    spawns: [{ enemy: toad, count: 1 }, { enemy: slug, count: 32, group: 4 }]
