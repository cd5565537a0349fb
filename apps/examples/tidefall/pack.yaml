format: 2
id: core
version: 1.0.0
game: cards
# Each is endless in a deck of little else.
intendedCombos: [[flare], [chart]]

# The game's own mechanic. The Tide rises, some cards grow with it, and at 6 it falls on the enemies.
variables:
  - id: tide
    name: Tide
    art: ./art/tide.svg
    color: '#5fe0f0'
    min: 0
    max: 6
    hooks:
      - on: turnStart
        effects: [{ type: change, variable: tide, add: 1 }]
      - on: variableChanged
        when: tide >= 6
        text: At 6 the Tide falls to 0 and deals 10 damage to all enemies
        effects:
          - { type: change, variable: tide, set: 0 }
          - { type: damage, amount: 10, target: allOpponents }
          - { type: raise, trigger: tidefall }
triggers:
  tidefall: { text: when the Tide falls }

# Each row makes one definition. An effect whose cells are blank is left out.
sheets:
  - file: cards.csv
    section: cards
    upgrades: '*+'
    each:
      id: $id
      name: $name
      art: ./art/${id}.svg
      type: $type
      rarity: $rarity
      cost: $cost
      exhaust: $exhaust
      effects:
        - { type: damage, amount: $damage, times: $hits, target: $aim }
        - { type: block, amount: $block }
        - { type: status, status: $status, stacks: $stacks, target: $on }
        - { type: change, variable: tide, add: $tide }
        - { type: draw, count: $draw }
        - { type: energy, amount: $energy }
  - file: enemies.csv
    section: enemies
    each:
      id: $id
      name: $name
      art: ./art/${id}.svg
      tier: $tier
      hp: $hp
      moves:
        attack:
          name: $attack
          effects: [{ type: damage, amount: $damage, times: $hits }]
        trick:
          name: $trick
          effects:
            - { type: block, amount: $block }
            - { type: status, status: $status, stacks: $stacks, target: $on }
        finisher:
          name: $finisher
          effects:
            - { type: damage, amount: $finisher damage }
            - { type: change, variable: tide, add: $tide }

characters:
  - id: diver
    name: The Diver
    description: The city sank in one night. Its lamps are still burning.
    art: ./art/diver.svg
    color: '#ffb469'
    maxHp: 68
    gold: 40
    deck: [harpoon, harpoon, harpoon, harpoon, brace, brace, brace, swell, swell, net]
    relics: [lantern]

statuses:
  - id: exposed
    name: Exposed
    art: ./art/exposed.svg
    positive: false
    decay: roundEnd
    modifiers: [{ of: damageTaken, multiply: 1.5 }]
  - id: tangled
    name: Tangled
    art: ./art/tangled.svg
    positive: false
    decay: roundEnd
    modifiers: [{ of: damageDealt, multiply: 0.75 }]
  - id: fury
    name: Fury
    art: ./art/fury.svg
    modifiers: [{ of: damageDealt, add: { value: stacks } }]
  - id: spines
    name: Spines
    art: ./art/urchin.svg
    hooks: [{ on: damageTaken, effects: [{ type: damage, amount: { value: stacks } }] }]
  - id: moonlit
    name: Moonlight
    art: ./art/moon.svg
    hooks:
      - on: turnStart
        text: At turn start, gain 1 Tide for each Moonlight
        effects: [{ type: change, variable: tide, add: { value: stacks } }]
  - id: reef
    name: Reef
    art: ./art/coral.svg
    hooks: [{ on: tidefall, effects: [{ type: block, amount: { value: stacks } }] }]

relics:
  - id: lantern
    name: Brass Lantern
    art: ./art/lantern.svg
    rarity: starter
    hooks: [{ on: battleEnd, effects: [{ type: heal, amount: 3 }] }]
  - id: conch
    name: Conch
    art: ./art/conch.svg
    hooks: [{ on: battleStart, effects: [{ type: change, variable: tide, add: 3 }] }]
  - id: tooth
    name: Shark Tooth
    art: ./art/tooth.svg
    hooks: [{ on: battleStart, effects: [{ type: status, status: fury, stacks: 1, target: self }] }]
  - id: starfish
    name: Starfish
    art: ./art/starfish.svg
    hooks: [{ on: tidefall, effects: [{ type: heal, amount: 2 }] }]
  - id: compass
    name: Compass
    art: ./art/compass.svg
    rarity: uncommon
    hooks: [{ on: tidefall, effects: [{ type: draw, count: 2 }] }]
  - id: pearl
    name: Great Pearl
    art: ./art/pearl.svg
    rarity: rare
    hooks: [{ on: tidefall, effects: [{ type: energy, amount: 1 }] }]

potions:
  - id: tonic
    name: Kelp Tonic
    art: ./art/tonic.svg
    anywhere: true
    effects: [{ type: heal, amount: 12 }]

acts:
  - id: harbour
    name: The Sunken Harbour
    description: Daylight still reaches the rooftops.
    art: ./art/harbour.svg
    color: '#5fe0d0'
    rows: 7
  - id: palace
    name: The Drowned Palace
    description: Down here, whatever shines is hungry.
    art: ./art/palace.svg
    color: '#b79cff'
    rows: 7
    weakFights: 1
    effects: [{ type: heal, amount: 25 }]

encounters:
  - { id: doorstep, act: harbour, pool: weak, enemies: [crab] }
  - { id: drifters, act: harbour, pool: weak, enemies: [jelly, jelly] }
  - { id: fish_market, act: harbour, pool: medium, enemies: [crab, jelly] }
  - { id: gutter, act: harbour, pool: medium, enemies: [eel, jelly] }
  - { id: sea_gate, act: harbour, pool: elite, enemies: [sentry] }
  - { id: customs_house, act: harbour, pool: boss, enemies: [harbourmaster] }
  - { id: dark_hall, act: palace, pool: weak, enemies: [angler] }
  - { id: ballroom, act: palace, pool: medium, enemies: [jelly, angler] }
  - { id: kitchens, act: palace, pool: medium, enemies: [crab, eel, jelly] }
  - { id: guardroom, act: palace, pool: elite, enemies: [sentry, eel] }
  - { id: throne, act: palace, pool: boss, enemies: [queen] }

rooms:
  - id: battle
    name: Battle
    description: Something moves in the street ahead.
    art: ./art/battle.svg
    weight: 10
    rows: [1]
    repeats: true
    effects:
      - type: fight
        victory: [{ type: rewardGold, min: 18, max: 28 }, { type: rewardCard }]
  - id: elite
    name: Guard Post
    description: A hard fight, for a relic.
    art: ./art/skull.svg
    color: '#ff8f7a'
    weight: 4
    fromRow: 4
    effects:
      - type: fight
        pool: elite
        victory:
          [{ type: rewardGold, min: 30, max: 40 }, { type: rewardCard }, { type: rewardRelic }]
  - id: wreck
    name: Wreck
    description: The cargo never reached the quay.
    art: ./art/chest.svg
    color: '#8ff0c4'
    weight: 2
    fromRow: 3
    effects: [{ type: rewardRelic }]
  - id: shop
    name: Salvage Shop
    description: Everything is slightly damp.
    art: ./art/coins.svg
    color: '#ffe27a'
    weight: 3
    fromRow: 3
    effects: [{ type: shop, cards: 4, relics: 2, potions: 1 }]
  - id: rest
    name: Air Pocket
    description: There is room to take off your helmet.
    art: ./art/bubble.svg
    color: '#9fe8ff'
    weight: 0
    rows: [-2]
    effects:
      - type: choose
        options:
          - { label: Breathe, effects: [{ type: heal, amount: 20 }] }
          - label: Mend your gear
            when: { value: cards, in: deck, upgradable: true }
            effects:
              - {
                  type: chooseCards,
                  from: deck,
                  upgradable: true,
                  effects: [{ type: upgradeCard }],
                }
  - id: boss
    name: Lair
    description: The only way down leads through here.
    art: ./art/crown.svg
    color: '#ff7a9c'
    weight: 0
    rows: [-1]
    effects:
      - type: fight
        pool: boss
        victory: [{ type: rewardGold, min: 60, max: 80 }, { type: rewardCard, rarity: rare }]
