game: cards
bot: greedy
budget: 300
targets:
  - { name: Careless play loses, bot: random, max: 0.15 }
  - { name: Plain play wins about half the time, min: 0.3, max: 0.8 }
