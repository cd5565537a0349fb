budget: 4000
targets:
  - { name: Neither seat is ahead, metric: firstSeatAdvantage, min: -0.12, max: 0.12 }
  - { name: Few draws, metric: drawRate, max: 0.12 }
  - name: Giants are fair
    options: { deck: [giants, ranks] }
    perPlayer: [deck]
    min: 0.4
    max: 0.6
  - { name: Skill pays, bots: [greedy, random], metric: advantage, min: 0.1 }
parameters:
  - { option: headStart, min: 0, max: 20 }
  - { option: giant, min: 4, max: 16 }
