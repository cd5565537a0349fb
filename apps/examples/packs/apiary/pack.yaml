# yaml-language-server: $schema=../../../../packages/battle-engine/schema.json
format: 2
id: apiary
version: 1.0.0
game: cards
name: { en: The Apiary, zh: 养蜂场 }
requires: { cards: ^1.0.0 }

statuses:
  - id: swarm
    name: { en: Swarm, zh: 蜂群 }
    icon: 🐝
    hooks:
      - on: turnEnd
        effects: [{ type: damage, amount: 1, times: { value: stacks }, target: randomOpponent }]

cards:
  - id: hive
    name: { en: Hive, zh: 蜂巢 }
    icon: 🍯
    type: power
    rarity: uncommon
    cost: 2
    effects: [{ type: status, status: swarm, stacks: 3, target: self }]
    upgrade: { cost: 1 }
  - id: smoke
    name: { en: Smoke, zh: 熏烟 }
    icon: 💨
    type: skill
    cost: 1
    effects: [{ type: block, amount: { value: stacks, status: swarm, plus: 6 } }]
    upgrade:
      effects: [{ type: block, amount: { value: stacks, status: swarm, plus: 9 } }]

relics:
  - id: queen
    name: { en: The Queen, zh: 蜂后 }
    icon: 👑
    rarity: uncommon
    hooks:
      - on: battleStart
        effects: [{ type: status, status: swarm, stacks: 1, target: self }]

enemies:
  - id: bear
    name: { en: Honey Bear, zh: 偷蜜熊 }
    icon: 🐻
    hp: { min: 50, max: 56 }
    moves:
      maul: { name: { en: Maul, zh: 猛拍 }, effects: [{ type: damage, amount: 10 }] }
      snack: { name: { en: Snack, zh: 偷吃 }, effects: [{ type: heal, amount: 8 }] }
    behaviour:
      - { when: { value: hpPercent, atLeast: 51 }, type: cycle, moves: [maul] }
      - { type: weighted, weights: { maul: 2, snack: 1 }, maxInARow: 2 }
