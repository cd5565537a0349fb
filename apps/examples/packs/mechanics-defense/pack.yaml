# yaml-language-server: $schema=../../../../packages/realtime-defense/schema.json
format: 2
id: mechanics-defense
version: 1.0.0
game: defense
name: { en: Borrowed Tricks, zh: 他山之石 }
requires: { defense: ^1.0.0 }

triggers:
  dodged:
    text: { en: when you dodge, zh: 闪避时 }

variables:
  - id: focus
    name: { en: Focus, zh: 专注 }
    icon: 🧘
  - id: dodge
    name: { en: Dodge, zh: 闪避 }
    icon: 💨
    max: 60
    lasts: run
    hooks:
      - before: damageTaken
        chance: dodge
        cancel: true
        effects: [{ type: raise, trigger: dodged }]
  - id: stamina
    name: { en: Stamina, zh: 耐力 }
    icon: 🍖
    start: 5
    min: 0
    max: 5
    hooks:
      - seconds: 1
        effects: [{ type: change, variable: stamina, add: 1 }]

statuses:
  - id: heat
    name: { en: Heat, zh: 热量 }
    icon: ♨️
    modifiers: [{ of: attackSpeed, add: 2 * stacks }]

items:
  - id: sharp_tongue
    name: { en: Sharp Tongue, zh: 毒舌 }
    icon: 👅
    rarity: rare
    price: 60
    limit: 1
    modifiers:
      - { of: hits, add: 1, when: weapon.trajectory != 'homing' }
      - { of: hitDamage, multiply: 0.5, when: pierced > 0 and weapon.trajectory != 'homing' }
  - id: flame_war
    name: { en: Flame War, zh: 骂战 }
    icon: 🔥
    rarity: uncommon
    price: 35
    limit: 1
    hooks:
      - on: ignited
        for: enemies
        when: isNew and cause != 'flame_war'
        effects:
          - type: burn
            amount: amount
            seconds: seconds
            target: lowest(where(enemies, not it.isBurning and it.distance(target) <= 130), it.distance(target))
        text:
          en: when an enemy is set burning, the nearest unburnt one within 130 px gets the same burn, which spreads no further
          zh: 敌人被点燃时，130像素内最近的未燃烧敌人受到同样的燃烧，且不再蔓延
  - id: auto_reply
    name: { en: Auto-Reply, zh: 自动回复 }
    icon: 📨
    rarity: uncommon
    price: 40
    hooks:
      - on: waveStart
        effects: [{ type: launch, weapon: reply_bot, damage: floor(10 + 0.8 * self.engineering) }]
  - id: flow_state
    name: { en: Flow State, zh: 心流 }
    icon: 🧘
    rarity: uncommon
    price: 45
    limit: 1
    modifiers: [{ of: attackSpeed, add: focus }]
    hooks:
      - seconds: 1
        effects: [{ type: change, variable: focus, add: 1 }]
      - on: damageTaken
        effects: [{ type: change, variable: focus, set: 0 }]
  - id: incognito
    name: { en: Incognito, zh: 无痕模式 }
    icon: 🕶️
    rarity: uncommon
    price: 45
    modifiers: [{ of: dodge, add: 15 }]
    hooks:
      - on: dodged
        chance: 50
        effects: [{ type: heal, amount: 5 }]
  - id: promo_code
    name: { en: Promo Code, zh: 优惠码 }
    icon: 🎟️
    price: 25
    modifiers:
      - { of: rerollPrice, set: 0, when: rerolls == 0 }
      - { of: price, multiply: 0.95 }
  - id: rage_bait
    name: { en: Rage Bait, zh: 钓鱼帖 }
    icon: 🎣
    price: 15
    hooks:
      - on: waveStart
        limit: { per: run }
        effects:
          - type: grant
            modifiers:
              - { of: maxHp, multiply: 2, for: enemies }
              - { of: xp, multiply: 1.5, for: enemies }
        text:
          en: in the next wave only, enemies have 100% more HP and give 50% more XP
          zh: 仅在下一波，敌人的生命增加100%，给予的经验增加50%
  - id: ratio
    name: { en: Ratio, zh: 碾压 }
    icon: 📉
    rarity: rare
    price: 70
    hooks:
      - on: critHit
        effects:
          - type: loseHp
            target: target
            amount: floor(target.hp * if(target.isElite or target.isBoss, 0.01, 0.1))
  - id: audience
    name: { en: Audience, zh: 围观群众 }
    icon: 👀
    rarity: uncommon
    price: 45
    modifiers: [{ of: attackSpeed, add: count(enemies) }]
  - id: spam_filter
    name: { en: Spam Filter, zh: 垃圾过滤器 }
    icon: 🧹
    rarity: uncommon
    price: 35
    hooks:
      - { before: damageTaken, cancel: true, limit: { per: battle } }

weapons:
  - id: reply_bot
    name: { en: Reply Bot, zh: 回复机器人 }
    icon: 🤖
    class: engineering
    price: 0
    inShop: false
    trajectory: engineering
    damage: 10
    cooldown: 1
    range: 900
    builds: { kind: turret, icon: 🤖, seconds: 3600, every: 0.75 }
  - id: hot_take
    name: { en: Hot Take, zh: 暴论 }
    icon: ♨️
    class: ranged
    rarity: rare
    price: 40
    trajectory: linear
    damage: 5
    cooldown: 1
    hooks:
      - on: hit
        effects: [{ type: applyStatus, status: heat }]
      - on: statusGained
        when: self.stacks('heat') >= 10
        limit: { per: battle }
        effects: [{ type: grant, to: this.neighbours, modifiers: [{ of: damage, add: 8 }] }]
  - id: wall_of_text
    name: { en: Wall of Text, zh: 长篇大论 }
    icon: 📜
    class: melee
    rarity: uncommon
    price: 24
    trajectory: linear
    damage: 20
    cooldown: 0.5
    costs: { stamina: 2 }
  - id: cheerleader
    name: { en: Cheerleader, zh: 捧场王 }
    icon: 📣
    class: magic
    rarity: uncommon
    price: 24
    hooks:
      - on: fired
        for: this.neighbours
        effects: [{ type: every, n: 6, per: battle, effects: [{ type: heal, amount: 8 }] }]
  - id: energy_drink
    name: { en: Energy Drink, zh: 能量饮料 }
    icon: 🥤
    class: magic
    price: 12
    hooks:
      - on: hpLost
        for: self
        when: self.hp < self.maxHp / 2
        effects: [{ type: heal, amount: 12 }, { type: disable, target: this }]
  - id: space_bar
    name: { en: Space Bar, zh: 空格键 }
    icon: ⌨️
    class: engineering
    price: 18
    shape: ['##']
    auras: [{ area: adjacent, boost: damagePercent, add: 10 }]
  - id: ember
    name: { en: Ember, zh: 火星 }
    icon: 🕯️
    class: magic
    price: 14
    trajectory: linear
    damage: 10
    cooldown: 1
    burn: { percent: 40, seconds: 2 }
  - id: ping
    name: { en: Ping, zh: 戳一戳 }
    icon: 📍
    class: ranged
    price: 14
    trajectory: linear
    damage: 10
    cooldown: 1
    speed: 3000

enemies:
  - id: lurker_lord
    name: { en: Lurker Lord, zh: 潜水王 }
    icon: 🤿
    rank: elite
    hp: 300
    speed: 20
    damage: 10
    xp: 4
    firstWave: 9
