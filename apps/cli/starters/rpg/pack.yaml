# yaml-language-server: $schema=./schemas/pack.schema.json
format: 2
id: core
version: 1.0.0
game: rpg

# Each row of a sheet makes one definition. $name is the cell under the heading "name".
sheets:
  - file: enemies.csv
    section: enemies
    each:
      id: $id
      name: $name
      description: $description
      art: ./art/${id}.svg
      level: $level
      type: $type
      element: $element # Water beats fire, fire wind, wind earth, and earth water.
      stats: { hp: $hp, attack: $attack } # A blank cell gets the usual number for the level.
      skills: [$skill]
  - file: skills.csv
    section: skills
    each:
      id: $id
      name: $name
      art: $art # A file, or the name of a drawing at game-icons.net.
      level: $level # When the hero learns it. Blank for an enemy's skill.
      element: $element
      cost: $mp
      cooldown: $cooldown
      effects:
        - { type: damage, ratio: $damage }
        - { type: heal, percent: $heal }
        - { type: status, status: $status, rounds: $rounds }

heroes:
  - { id: lamplighter, name: Lamplighter, art: ./art/hero.svg, sound: ./sounds/swing.wav }

# A realm is a stretch of levels with a town. This one runs up to the strongest enemy's level.
realms:
  - id: valley
    name: Wick Valley
    town: Tallow Village
    description: One lamp is still burning. The rest were carried off to the cave.
    art: ./art/village.svg

# The game is won by beating the master of the last lair.
areas:
  - id: woods
    name: Dim Woods
    description: The lamp posts along the path are cold, and something squelches between them.
    art: ./art/woods.svg
    level: 1
    enemies: [slime, toadstool]
  - id: cave
    name: Glimmer Cave
    description: Stolen light flickers on the walls. Great wings beat somewhere below.
    art: ./art/cave.svg
    level: 3
    enemies: [bat, cinder]
    lair: moth

statuses:
  - id: poisoned
    name: Poisoned
    icon: 🤢
    positive: false
    hooks: [{ on: roundEnd, effects: [{ type: loseHp, percent: 3, target: self }] }]
  - id: dazzled
    name: Dazzled
    icon: 💫
    positive: false
    modifiers: [{ of: damageDealt, multiply: 0.6 }]

items:
  - {
      id: tonic,
      name: Tonic,
      art: ./art/tonic.svg,
      level: 1,
      effects: [{ type: heal, percent: 30 }],
    }

# A piece's stats are shares, which add up to about 1.5.
equipment:
  - { id: pole, name: Lamp Pole, art: wizard-staff, slot: weapon, stats: { attack: 1.5 } }
  - { id: cloak, name: Waxed Cloak, art: cloak, slot: armor, stats: { maxHp: 0.8, defense: 1 } }

quests:
  - id: clear-the-path
    name: Clear the Path
    description: Nobody can light the woods while slimes sit on the lamps.
    art: ./art/lantern.svg
    level: 1
    goals: [{ defeat: slime, count: 2 }]
    rewards: [{ type: equipment, equipment: pole }]

adventures:
  - id: cold-lamp
    name: A Cold Lamp
    description: There is a little oil left in it.
    art: ./art/lantern.svg
    choices:
      - label: Light it and rest
        outcomes: [{ text: The warmth does you good., effects: [{ type: heal, percent: 40 }] }]
      - label: Take the oil to sell
        outcomes: [{ text: A pedlar pays well for it., effects: [{ type: gold, times: 2 }] }]
