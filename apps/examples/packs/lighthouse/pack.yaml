# yaml-language-server: $schema=../../../../packages/rpg-engine/schema.json
format: 2
id: lighthouse
version: 1.0.0
game: rpg
name: { en: The Drowned Lighthouse, zh: 沉没的灯塔 }
requires: { rpg: ^1.0.0 }

statuses:
  - id: blinded
    name: { en: Blinded, zh: 致盲 }
    icon: 🌟
    positive: false
    modifiers: [{ of: damageDealt, multiply: 0.75 }]

skills:
  - id: beacon
    name: { en: Beacon, zh: 灯塔之光 }
    icon: 🔦
    element: light
    cost: 25
    cooldown: 2
    effects:
      - { type: damage, ratio: 1.1 }
      - { type: status, status: blinded, rounds: 2 }

enemies:
  - id: lamp-eel
    name: { en: Lamp Eel, zh: 灯鳗 }
    description:
      en: It ate the keeper’s lamp, and kept his hours.
      zh: 它吞了守塔人的灯，也接了他的班。
    icon: 🐍
    level: 3
    element: light
    skills: [beacon]

quests:
  - id: lights-out
    name: { en: Lights Out, zh: 熄灯 }
    icon: 🗼
    level: 3
    goals: [{ defeat: lamp-eel, count: 2 }]
    rewards: [{ type: learn, skill: beacon }]
