options: { goal: 30, headStart: 0 }
budget: 8000
targets:
  - { name: Going first is no advantage, metric: firstSeatAdvantage, min: -0.05, max: 0.05 }
  - { name: A race is short, metric: turns, min: 4, max: 8 }
parameters:
  - { option: headStart, min: 0, max: 12 }
