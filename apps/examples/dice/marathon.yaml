format: 2
id: marathon
name: Marathon
version: 1.0.0
game: dice
requires: { tumble: ^1.0.0 }
# A longer game, with two more combos and a bigger prize for five alike.
rules: { rounds: 9, goal: 200 }
combos:
  - { id: twins, name: Twins, icon: 👯, alike: [2, 2], points: 20 }
  - { id: hitch, name: Hitch, icon: 🪢, alike: [2], inARow: 4, points: 35 }
patches:
  - { target: tumble, set: { points: 80 } }
