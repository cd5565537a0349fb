# The first wave lasts ten minutes, and nothing in it can end it.
format: 1
id: long
version: 1.0.0
game: defense
requires: { defense: '*' }
enemies:
  - {
      id: statue,
      name: Statue,
      icon: 👾,
      hp: 1000000,
      speed: 900,
      stopsAt: 300,
      damage: 0,
      radius: 45,
      poise: 100,
    }
patches:
  - target: first_post
    in: waves
    set: { seconds: 600, spawns: [{ enemy: statue, count: 5, to: 0.1 }] }
