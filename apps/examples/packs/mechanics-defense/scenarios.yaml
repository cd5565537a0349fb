- game: defense
  name: a straight shot passes through one more enemy, for half
  items: [sharp_tongue]
  bay: [{ row: 0, col: 0, weapon: ping }]
  enemies:
    - { row: 0, x: 100, hp: 100 }
    - { row: 0, x: 200, hp: 100 }
    - { row: 0, x: 300, hp: 100 }
  seconds: 1.5
  expect: { enemies: [{ hp: 90 }, { hp: 95 }, { hp: 100 }] }

- game: defense
  name: a burn spreads to the nearest enemy within 130 px, and no further
  items: [flame_war]
  bay: [{ row: 0, col: 0, weapon: ember }, { row: 4, col: 0, weapon: ember }]
  enemies:
    - { row: 0, x: 100, hp: 100 }
    - { row: 0, x: 220, hp: 100 }
    - { row: 1, x: 100, hp: 100 }
    - { row: 2, x: 100, hp: 100 }
    - { row: 4, x: 100, hp: 100 }
    - { row: 4, x: 231, hp: 100 }
  seconds: 1.5
  expect:
    { enemies: [{ burn: 4 }, { burn: 0 }, { burn: 4 }, { burn: 0 }, { burn: 4 }, { burn: 0 }] }

- game: defense
  name: a turret with no cell fires every 0.75 s for 10 plus 80% of engineering
  items: [auto_reply]
  stats: { engineering: 12 }
  field: { lanes: 1 }
  enemies: [{ row: 0, x: 150, hp: 1000 }]
  seconds: 3.3
  expect: { structures: 1, pieces: [], damageDealt: 76 }

- game: defense
  name: attack speed grows with each full second
  items: [flow_state]
  seconds: 4.9
  expect: { stats: { attackSpeed: 4 } }

- game: defense
  name: that attack speed is lost on taking damage
  items: [flow_state]
  enemies: [{ row: 0, x: 350, hp: 1, speed: 100, damage: 1 }]
  seconds: 4.9
  expect: { hp: 99, stats: { attackSpeed: 1 } }

- game: defense
  name: that attack speed is lost when the wave ends
  items: [flow_state]
  shop: { waves: 2 }
  seconds: 4
  actions: [{ type: startWave }, { type: advance, ticks: 240 }]
  expect: { stats: { attackSpeed: 0 } }

- game: defense
  name: dodge stops at 60
  items: [incognito, incognito, incognito, incognito, incognito]
  expect: { variables: { dodge: 60 } }

# With this seed, 4 of the 20 hits are dodged, and 2 of those heal.
- game: defense
  name: a dodged hit does nothing, and half of them heal 5
  items: [incognito]
  seed: 1
  stats: { maxHp: 10000, hp: 5000 }
  enemies:
    [
      &troll { row: 0, x: 10, hp: 1, speed: 100, damage: 100 },
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
      *troll,
    ]
  seconds: 1
  expect: { variables: { dodge: 15 }, hp: 3410 }

- game: defense
  name: offers cost 5% less, and the first reroll is free
  items: [promo_code]
  gold: 100
  shop: { offers: [{ item: sharp_tongue }, { item: flame_war }] }
  actions: [{ type: buy, offer: 0 }]
  expect: { gold: 43, prices: [33], rerollPrice: 0 }

- game: defense
  name: the second reroll is paid for, and the next shop's first is free again
  items: [promo_code]
  gold: 100
  shop: { waves: 2 }
  seconds: 1
  actions:
    - { type: reroll }
    - { type: reroll }
    - { type: startWave }
    - { type: advance, ticks: 60 }
    - { type: reroll }
  expect: { gold: 97 }

- game: defense
  name: in the next wave, enemies have twice the HP and give half as much XP again
  gold: 15
  shop: { waves: 3, offers: [{ item: rage_bait }] }
  bay: [{ row: 0, col: 0, weapon: ping }]
  enemies: [{ id: lurker_lord, row: 0, x: 300, hp: 10 }]
  seconds: 3
  actions: [{ type: buy, offer: 0 }, { type: startWave }, { type: advance, ticks: 180 }]
  expect: { damageDealt: 20, xp: 6 }

- game: defense
  name: in the wave after that, they are as usual
  items: [rage_bait]
  shop: { waves: 3 }
  bay: [{ row: 0, col: 0, weapon: ping }]
  enemies: [{ id: lurker_lord, row: 0, x: 300, hp: 10 }]
  seconds: 3
  actions:
    - { type: startWave }
    - { type: advance, ticks: 180 }
    - { type: startWave }
    - { type: advance, ticks: 180 }
  expect: { damageDealt: 10, level: 2, xp: 0 }

- game: defense
  name: a crit takes 10% of current HP, or 1% from an elite
  items: [ratio]
  stats: { critChance: 100, critDamage: 2 }
  bay: [{ row: 0, col: 0, weapon: ping }, { row: 1, col: 0, weapon: ping }]
  enemies: [{ row: 0, x: 100, hp: 1025 }, { id: lurker_lord, row: 1, x: 300, hp: 1025 }]
  seconds: 1.5
  expect: { enemies: [{ hp: 905 }, { hp: 995 }] }

- game: defense
  name: attack speed follows the enemies that are alive
  items: [audience]
  bay: [{ row: 0, col: 0, weapon: ping }]
  enemies:
    - { row: 0, x: 100, hp: 10 }
    - { row: 1, x: 100, hp: 10 }
    - { row: 2, x: 100, hp: 10 }
  seconds: 1.5
  expect: { kills: 1, stats: { attackSpeed: 2 } }

# Flow State would lose its Focus to a hit.
- game: defense
  name: the first hit of a wave does nothing, and sets off no hooks
  items: [spam_filter, flow_state]
  enemies: [{ row: 0, x: 250, hp: 1, speed: 100, damage: 30 }]
  seconds: 3.5
  expect: { hp: 100, enemiesLeft: 0, variables: { focus: 3 } }

- game: defense
  name: the second hit lands, and each wave has a first
  items: [spam_filter]
  stats: { maxHp: 100 }
  shop: { waves: 2 }
  enemies:
    - { row: 0, x: 50, hp: 1, speed: 100, damage: 30 }
    - { row: 0, x: 100, hp: 1, speed: 100, damage: 7 }
  seconds: 3
  actions:
    - { type: startWave }
    - { type: advance, ticks: 180 }
    - { type: startWave }
    - { type: advance, ticks: 120 }
  expect: { hp: 93 }

- game: defense
  name: each hit gives a stack that speeds every piece up
  bay: [{ row: 0, col: 0, weapon: hot_take }, { row: 1, col: 0, weapon: ping }]
  enemies: [{ row: 0, x: 30, hp: 1000 }, { row: 1, x: 30, hp: 1000 }]
  seconds: 5.5
  expect:
    {
      statuses: { heat: 5 },
      pieces: [{ cooldown: 0.90909091 }, { cooldown: 0.90909091, damage: 10 }],
    }

- game: defense
  name: at 10 stacks its neighbours gain 8 damage, once
  bay: &heated
    - { row: 0, col: 0, weapon: hot_take }
    - { row: 1, col: 0, weapon: ping }
    - { row: 1, col: 1, weapon: ping }
  enemies: [{ row: 0, x: 30, hp: 1000 }]
  seconds: 11.2
  expect: { statuses: { heat: 12 }, pieces: [{ damage: 5 }, { damage: 18 }, { damage: 10 }] }

- game: defense
  name: the stacks and the damage end with the wave
  shop: { waves: 2 }
  bay: *heated
  enemies: [{ row: 0, x: 30, hp: 1000 }]
  seconds: 12
  actions: [{ type: startWave }, { type: advance, ticks: 720 }]
  expect: { statuses: { heat: 0 }, pieces: [{ cooldown: 1 }, { damage: 10 }, { damage: 10 }] }

# It fires at 0.5 s, 1 s and 1.5 s, and then as soon as it has 2 again, at 3 s and 5 s.
- game: defense
  name: a piece pays 2 from a pool of 5, and waits while it cannot
  bay: [{ row: 0, col: 0, weapon: wall_of_text }]
  seconds: 5.1
  expect: { shots: 5, variables: { stamina: 0 } }

# The first has two neighbours that fire, and the second has one.
- game: defense
  name: each support piece heals after every sixth firing of its own neighbours
  stats: { hp: 10 }
  bay:
    - { row: 0, col: 0, weapon: ping }
    - { row: 0, col: 1, weapon: cheerleader }
    - { row: 0, col: 2, weapon: ping }
    - { row: 1, col: 2, weapon: cheerleader }
    - { row: 4, col: 0, weapon: ping }
  seconds: 10.5
  expect: { hp: 42 }

- game: defense
  name: the first fall under half HP heals 12, and the piece is then inert
  bay: [{ row: 4, col: 0, weapon: energy_drink }]
  enemies:
    - { row: 0, x: 50, hp: 1, speed: 100, damage: 50 }
    - { row: 0, x: 100, hp: 1, speed: 100, damage: 5 }
    - { row: 0, x: 150, hp: 1, speed: 100, damage: 20 }
  seconds: 2
  expect: { hp: 37, pieces: [{ inert: true }] }

- game: defense
  name: it works again in the next wave
  shop: { waves: 2 }
  bay: [{ row: 4, col: 0, weapon: energy_drink }]
  enemies: [{ row: 0, x: 50, hp: 1, speed: 100, damage: 60 }]
  seconds: 2
  actions:
    - { type: startWave }
    - { type: advance, ticks: 120 }
    - { type: startWave }
    - { type: advance, ticks: 60 }
  expect: { hp: 44 }

- game: defense
  name: a piece of two cells boosts what touches either
  bay:
    - { row: 1, col: 0, weapon: space_bar }
    - { row: 0, col: 0, weapon: ping }
    - { row: 2, col: 1, weapon: ping }
    - { row: 1, col: 2, weapon: ping }
    - { row: 0, col: 2, weapon: ping }
  expect: { pieces: [{}, { damage: 11 }, { damage: 11 }, { damage: 11 }, { damage: 10 }] }

- game: defense
  name: a piece under its second cell makes room
  bay: [{ row: 0, col: 0, weapon: space_bar }, { row: 1, col: 1, weapon: ping }]
  seconds: 1
  actions: [{ type: move, piece: 0, to: { row: 1, col: 0 } }]
  expect: { pieces: [{ row: 1, col: 0 }, { row: 0, col: 0 }] }
