# What the game should be like. `game check` plays it with bots and compares.
game: cards
budget: 300
targets:
  - { name: Random play rarely wins, bot: random, max: 0.25 }
  - { name: Sensible play usually wins, bot: greedy, min: 0.55 }
  - {
      name: A win takes 15 to 35 turns,
      bot: greedy,
      metric: turns,
      onlyWins: true,
      min: 15,
      max: 35,
    }
