# What "balanced" means for this game. `game check` has bots play it and compares.
game: rpg
bot: greedy
budget: 100
targets:
  - { name: A careful player wins, min: 0.8, options: { patience: 500 } }
  - { name: Battles in a game, metric: battles, min: 8, max: 25 }
  - name: Plain attacks win the first fight
    bot: plain
    scenario: { fights: [[slime]] }
    min: 0.8
  - name: Rounds against the boss, without equipment
    scenario: { hero: { level: 5 }, fights: [[moth]] }
    metric: rounds
    min: 5
    max: 20
