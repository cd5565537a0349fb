# yaml-language-server: $schema=../../../../packages/rpg-engine/schema.json
format: 2
id: mechanics-rpg
version: 1.0.0
game: rpg
name: { en: Role-playing mechanics, zh: 角色扮演机制 }
requires: { rpg: ^1.0.0 }

tags:
  magical: { en: magical, zh: 魔法 }
  spell: { en: spell, zh: 法术 }
variables:
  # 48. Stages of attack.
  - id: might
    name: { en: Might, zh: 气势 }
    icon: 💪
    owner: fighter
    min: -2
    max: 2
    modifiers: [{ of: attack, multiply: 1 + 0.25 * might }]
    hooks:
      - on: variableChanged
        text:
          en: it returns to 0 five rounds after it last changed
          zh: 最后一次变化的5回合后归零
        effects:
          - { type: revoke, tag: might }
          - type: if
            when: might != 0
            effects:
              # The end of this round, and of five more.
              - type: after
                tags: [might]
                on: roundEnd
                times: 6
                effects: [{ type: change, variable: might, set: 0 }]

  # 50. A gauge that being hit fills.
  - id: fury
    name: { en: Fury, zh: 怒气 }
    icon: 🔥
    color: '#e8590c'
    min: 0
    max: 100
    hooks:
      - on: hpLost
        when: isHit
        effects: [{ type: change, variable: fury, add: 50 * amount / self.maxHp }]

  # 58. A rule for everyone: physical moves land 95% of the time.
  - id: fallible
    name: { en: Fallible, zh: 失手 }
    owner: fighter
    show: false
    modifiers: [{ of: accuracy, add: -5, when: move.has('physical') }]

statuses:
  # 49. The plain attack has the tag `physical` already.
  - id: bulwark
    name: { en: Bulwark, zh: 壁垒 }
    icon: 🛡️
    modifiers: [{ of: damageTaken, multiply: 0.5, when: move.has('physical') }]

  # 51.
  - id: hushed
    name: { en: Hushed, zh: 沉默 }
    icon: 🤐
    positive: false
    modifiers: [{ of: usable, set: 0, when: move.has('spell') }]

  # 53.
  - id: addled
    name: { en: Addled, zh: 混乱 }
    icon: 😵
    positive: false
    hooks:
      - before: moveMade
        when: not isExtra
        cancel: true
        text:
          en: its move is replaced by a plain attack on any other fighter, at random
          zh: 行动改为对其他随机一名角色进行普通攻击
        effects:
          - type: forEach
            in: everyone - self
            pick: chance
            effects: [{ type: act, move: attack, target: it }]

  # 55.
  - id: mirrored
    name: { en: Mirrored, zh: 镜返 }
    icon: 🪞
    hooks: [{ before: targeted, when: move.has('magical'), redirect: source }]

  # 56.
  - id: slumber
    name: { en: Slumber, zh: 沉睡 }
    icon: 💤
    positive: false
    modifiers: [{ of: usable, set: 0 }]
    hooks: [{ on: hpLost, effects: [{ type: removeStatus, status: slumber }] }]

  # 58.
  - id: dazzled
    name: { en: Dazzled, zh: 目眩 }
    icon: 🕶️
    positive: false
    modifiers: [{ of: accuracy, add: -50, when: move.has('physical') }]

passives:
  # 52.
  - id: warded
    name: { en: Warded, zh: 辟邪 }
    icon: 🧿
    modifiers:
      - { of: statusChanceTaken, multiply: 0.5, when: status == 'poison' }
      - { of: statusChanceTaken, set: 0, when: status == 'stun' }

  # 54.
  - id: follow-through
    name: { en: Follow-Through, zh: 追击 }
    icon: 🤺
    hooks:
      - on: moveMade
        when: not isExtra
        chance: 30
        effects: [{ type: act, move: attack }]

  # 57.
  - id: twin-flames
    name: { en: Twin Flames, zh: 双焰 }
    icon: 🔥
    attack: flame-flurry

  # 59.
  - id: prosperous
    name: { en: Prosperous, zh: 招财 }
    icon: 🪙
    modifiers:
      - { of: goldGained, multiply: 2 }
      - { of: expGained, multiply: 1.5 }

skills:
  # 46.
  - id: measured-cut
    name: { en: Measured Cut, zh: 精算斩 }
    icon: 📐
    tags: [physical]
    level: 2
    cost: 20
    cooldown: 2
    effects: [{ type: damage, amount: 4 * self.attack - 2 * target.defense }]

  # 47.
  - id: reprisal
    name: { en: Reprisal, zh: 以血还血 }
    icon: 🩸
    level: 2
    cost: 15
    effects: [{ type: damage, amount: 'min(999, self.missingHp)' }]

  # 48.
  - id: psych-up
    name: { en: Psych Up, zh: 鼓气 }
    icon: 💪
    level: 2
    cost: 5
    effects: [{ type: change, variable: might, add: 1 }]
  - id: cow
    name: { en: Cow, zh: 威吓 }
    icon: 👹
    level: 2
    cost: 5
    effects: [{ type: change, variable: might, add: -1, target: target }]

  # 49.
  - id: brace
    name: { en: Brace, zh: 立壁 }
    icon: 🛡️
    level: 3
    cost: 10
    effects: [{ type: status, status: bulwark, rounds: 3 }]
  - id: venom-fang
    name: { en: Venom Fang, zh: 毒牙 }
    icon: 🦷
    tags: [physical]
    effects:
      - { type: damage, ratio: 1 }
      - { type: status, status: poison, chance: 80, rounds: 2 }
  - id: hex-bolt
    name: { en: Hex Bolt, zh: 咒弹 }
    icon: 🔮
    tags: [magical, spell]
    level: 3
    cost: 20
    cooldown: 1
    effects:
      - { type: damage, ratio: 2 }
      - { type: status, status: dazzled, rounds: 2 }

  # 50.
  - id: overdrive
    name: { en: Overdrive, zh: 怒涛 }
    icon: 💥
    level: 3
    costs: { fury: 60 }
    effects: [{ type: damage, ratio: 3 }]

  # 51.
  - id: hush
    name: { en: Hush, zh: 封口 }
    icon: 🤐
    level: 4
    cost: 10
    effects: [{ type: status, status: hushed, rounds: 3 }]

  # 52.
  - id: skull-rap
    name: { en: Skull Rap, zh: 当头一棒 }
    icon: 🔨
    cooldown: 4
    effects: [{ type: status, status: stun }]

  # 53.
  - id: addle
    name: { en: Addle, zh: 迷魂 }
    icon: 😵
    level: 4
    cost: 20
    cooldown: 4
    effects: [{ type: status, status: addled, rounds: 2 }]

  # 55.
  - id: mirror-veil
    name: { en: Mirror Veil, zh: 镜幕 }
    icon: 🪞
    level: 5
    cost: 15
    effects: [{ type: status, status: mirrored, rounds: 3 }]

  # 56.
  - id: cradle-song
    name: { en: Cradle Song, zh: 摇篮曲 }
    icon: 🎶
    level: 5
    cost: 20
    cooldown: 5
    effects:
      - type: roll
        name: N
        min: 3
        max: 5
        effects: [{ type: status, status: slumber, rounds: N }]

  # 57.
  - id: flame-flurry
    name: { en: Flame Flurry, zh: 烈焰连击 }
    icon: 🔥
    tags: [physical]
    element: fire
    effects: [{ type: damage, ratio: 0.6, hits: 2 }]

  # 60.
  - id: call-hound
    name: { en: Call Hound, zh: 唤犬 }
    icon: 🐕
    level: 5
    cost: 30
    cooldown: 5
    effects: [{ type: call, ally: spirit-hound }]

allies:
  # 60.
  - id: spirit-hound
    name: { en: Spirit Hound, zh: 灵犬 }
    icon: 🐕
    maxHp: 0.4 * player.maxHp
    attack: 0.5 * player.attack

equipment:
  - id: warding-bead
    name: { en: Warding Bead, zh: 辟邪珠 }
    icon: 🧿
    realm: ocean
    slot: accessory
    stats: { maxMp: 1 }
    perk: warded
  - id: duelists-sash
    name: { en: Duelist’s Sash, zh: 剑客腰带 }
    icon: 🎗️
    realm: ocean
    slot: armor
    stats: { maxHp: 1 }
    perk: follow-through
  - id: ember-knives
    name: { en: Ember Knives, zh: 余烬双刃 }
    icon: 🗡️
    realm: ocean
    slot: weapon
    stats: { attack: 1.2 }
    perk: twin-flames
  - id: lucky-coin
    name: { en: Lucky Coin, zh: 招财钱 }
    icon: 🪙
    realm: ocean
    slot: accessory
    stats: { speed: 0.5 }
    perk: prosperous

items:
  - id: old-purse
    name: { en: Old Purse, zh: 旧钱袋 }
    icon: 👛
    effects: [{ type: gold, amount: 7 }]

enemies:
  - id: straw-man
    name: { en: Straw Man, zh: 稻草人 }
    icon: 🌾
    level: 1
    loot: [{ item: old-purse, dropRate: 0.1 }]
    overrides: { flat: { hp: 1000, attack: 10, defense: 0, speed: 1, exp: 40, gold: 30 } }
  - id: reef-witch
    name: { en: Reef Witch, zh: 礁石女巫 }
    icon: 🧙
    level: 5
    skills: [hex-bolt, venom-fang, hush, cow, skull-rap]

quests:
  - id: straw-dues
    name: { en: Straw Dues, zh: 稻草的报酬 }
    icon: 🌾
    level: 1
    goals: [{ defeat: straw-man }]
    rewards: [{ type: gold, amount: 50 }]
