# What Keyboard Warrior vs. Trolls should be like, at the base difficulty.
game: defense
targets:
  - { name: greedy wins, bot: greedy, min: 0.6, max: 0.7, budget: 400 }
parameters:
  - { patch: predator, path: hp, min: 600, max: 3000 }
