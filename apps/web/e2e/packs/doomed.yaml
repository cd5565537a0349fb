# Wave 1 is lost within seconds, whatever is in the bay.
format: 1
id: doomed
version: 1.0.0
game: defense
requires: { defense: '*' }
enemies:
  - { id: doom, name: Doom, icon: ☠️, hp: 1000000, speed: 400, damage: 9999 }
patches:
  - { target: first_post, in: waves, set: { seconds: 30, spawns: [{ enemy: doom, count: 30 }] } }
