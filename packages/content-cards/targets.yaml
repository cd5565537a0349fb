# Whole runs of Salu with the stock packs: game check packages/content-cards/targets.yaml
game: cards
budget: 800
targets:
  - { name: 'Ironclad, random', bot: random, options: { character: ironclad }, max: 0.02 }
  - { name: 'Herbalist, random', bot: random, options: { character: herbalist }, max: 0.02 }
  - { name: 'Ironclad, greedy', options: { character: ironclad }, min: 0.15, max: 0.4 }
  - { name: 'Herbalist, greedy', options: { character: herbalist }, min: 0.15, max: 0.4 }
  - {
      name: 'Ironclad, search',
      bot: search,
      options: { character: ironclad },
      min: 0.6,
      max: 0.7,
      budget: 400,
    }
  - {
      name: 'Herbalist, search',
      bot: search,
      options: { character: herbalist },
      min: 0.6,
      max: 0.7,
      budget: 400,
    }
  - {
      name: Level 1 is harder,
      options: { difficulty: 1 },
      versus: { options: { difficulty: 0 } },
      max: 0,
    }
  - {
      name: Level 5 is harder,
      options: { difficulty: 5 },
      versus: { options: { difficulty: 1 } },
      max: 0,
    }
  - {
      name: Level 10 is harder,
      options: { difficulty: 10 },
      versus: { options: { difficulty: 5 } },
      max: 0,
    }
