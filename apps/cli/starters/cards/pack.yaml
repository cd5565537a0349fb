# yaml-language-server: $schema=./schemas/pack.schema.json
format: 2
game: cards
id: core
version: 1.0.0

# Each row of a sheet makes one definition. `$cost` is the row's cell under "cost".
# An effect whose cell is blank is left out.
sheets:
  - file: cards.csv
    section: cards
    upgrades: upgraded * # A card with "upgraded damage" or the like can be upgraded.
    each:
      id: $id
      name: $name
      type: $type
      rarity: $rarity
      cost: $cost
      art: $art
      effects:
        - { type: damage, amount: $damage, times: $hits }
        - { type: block, amount: $block }
        - { type: status, status: burn, stacks: $burn }
        - { type: status, status: might, stacks: $might, target: self }
        - { type: draw, count: $draw }
  - file: enemies.csv
    section: enemies
    each:
      id: $id
      name: $name
      tier: $tier
      hp: $hp
      art: ./art/${id}.svg
      # An enemy takes its moves in turn.
      moves:
        first:
          name: $attack
          effects: [{ type: damage, amount: $damage }]
        second:
          name: $trick
          effects:
            - { type: block, amount: $block }
            - { type: status, status: might, stacks: $might, target: self }
        third:
          name: $second attack
          effects: [{ type: damage, amount: $second damage, times: $hits }]

characters:
  - id: fox
    name: Fox
    description: Quick with a blade, and careless with fire.
    art: ./art/fox.svg
    color: '#f08a3c'
    maxHp: 56
    gold: 40
    deck: [slash, slash, slash, slash, guard, guard, guard, guard, ember, ember]

# Rules text is written for you, from the effects, hooks and modifiers.
statuses:
  - id: burn
    name: Burn
    art: ./art/flame.svg
    sound: ./sounds/burn.wav
    positive: false
    decay: turnEnd
    hooks: [{ on: turnEnd, effects: [{ type: loseHp, amount: stacks }] }]
  - id: might
    name: Might
    art: ./art/claws.svg
    modifiers: [{ of: damageDealt, add: stacks }]

relics:
  - id: acorn
    name: Iron Acorn
    art: acorn # Any name from game-icons.net works in place of a file.
    hooks: [{ on: turnStart, effects: [{ type: block, amount: 2 }] }]
  - id: clover
    name: Evergreen Leaf
    art: ./art/leaf.svg
    hooks: [{ on: battleStart, effects: [{ type: heal, amount: 5 }] }]
  - id: whetstone
    name: Keen Edge
    art: ./art/sword.svg
    modifiers: [{ of: damageDealt, add: 1 }]

potions:
  - id: sap
    name: Sweet Sap
    art: ./art/potion.svg
    anywhere: true
    effects: [{ type: heal, amount: 12 }]

# The map's battles, shops, rests and boss come ready-made. Add `rooms` for more kinds.
acts:
  - id: wood
    name: The Night Wood
    description: The trees have a new king, and he wants no visitors.
    art: ./art/wood.svg
    rows: 10

# An enemy that is in no encounter is met alone.
encounters:
  - { id: slime, pool: weak, enemies: [slime] }
  - { id: moth, pool: weak, enemies: [moth] }
  - { id: pair, enemies: [slime, moth] }
  - { id: slimes, enemies: [slime, slime] }

# Goals count across runs. What one unlocks is left out until it is reached.
goals:
  - id: woodcutter
    name: Woodcutter
    description: Win 8 battles.
    art: ./art/sword.svg
    total: count(battles, it.won)
    target: 8
    unlocks: { relics: [whetstone] }

events:
  - id: hollow
    name: The Hollow Tree
    description: Something glints behind the thorns.
    art: ./art/wood.svg
    effects:
      - type: choose
        options:
          - label: Reach in
            effects: [{ type: loseHp, amount: 6 }, { type: rewardCard, luck: 8 }]
          - label: Sleep among the roots
            effects: [{ type: heal, amount: 8 }]
