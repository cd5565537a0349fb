targets:
  - name: Neither seat is favoured
    bot: greedy
    metric: firstSeatAdvantage
    min: -0.15
    max: 0.15
    budget: 1600
  - name: Thought beats luck
    bots: ['mcts:15', random]
    metric: advantage
    min: 0.1
    budget: 40
parameters:
  - { option: secondPlayerCoins, min: 0, max: 10 }
