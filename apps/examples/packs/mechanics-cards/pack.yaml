# yaml-language-server: $schema=../../../../packages/battle-engine/schema.json
# The numbers in the comments are those in the names of the scenarios.
format: 2
id: mechanics
version: 1.0.0
game: cards
name: { en: Thirty Mechanics, zh: 三十种机制 }
requires: { cards: ^1.0.0 }
# Each is endless with a stock card that draws.
intendedCombos:
  - [blood_price, red_harvest]
  - [settle_down, flare_up]
  - [settle_down, empty_mind]

tags:
  drill: { en: Drill, zh: 操练 }
triggers:
  # 18
  sift:
    name: { en: Sift, zh: 筛选 }
    text: { en: when you Sift, zh: 每当你筛选 }

variables:
  # 2
  - id: charge
    name: { en: Charge, zh: 蓄能 }
    icon: 🔋
    owner: token
    start: if(this == 'gloom', 6, 0)
  # 4
  - id: attunement
    name: { en: Attunement, zh: 调谐 }
    icon: 🎯
  # 26
  - id: lifts
    name: { en: Lifts, zh: 举重次数 }
    icon: 🏋️
    lasts: run

tokens:
  # 1
  - id: spark_token
    name: { en: Spark, zh: 电火花 }
    icon: ⚡
    hooks:
      - on: turnEnd
        effects: [{ type: damage, amount: 3 + attunement, target: randomOpponent }]
    effects: [{ type: damage, amount: 8 + attunement, target: randomOpponent }]
  # 2
  - id: gloom
    name: { en: Gloom, zh: 幽暗 }
    icon: 🌑
    hooks:
      - on: turnEnd
        effects: [{ type: change, variable: charge, add: 6 + attunement }]
    effects:
      - type: damage
        amount: charge + attunement
        target: lowest(foes, it.hp)

statuses:
  # 5
  - id: fury_mode
    name: { en: Fury, zh: 狂怒 }
    icon: 😡
    group: mode
    maxStacks: 1
    modifiers:
      - { of: damageDealt, multiply: 2 }
      - { of: damageTaken, multiply: 2 }
  - id: still_mode
    name: { en: Stillness, zh: 宁静 }
    icon: 🧘
    group: mode
    maxStacks: 1
    whenEnded: [{ type: energy, amount: 2 }]
  # 6
  - id: radiant_mode
    name: { en: Radiance, zh: 神辉 }
    icon: 🌟
    group: mode
    maxStacks: 1
    decay: turnStart
    whenStarted: [{ type: energy, amount: 3 }]
    modifiers: [{ of: damageDealt, multiply: 3 }]
  - id: devotion
    name: { en: Devotion, zh: 虔诚 }
    icon: 📿
    hooks:
      - on: statusGained
        when: status == 'devotion' and stacks >= 10
        effects:
          - { type: status, status: devotion, stacks: -10, target: self }
          - { type: status, status: radiant_mode, stacks: 1, target: self }
  # 8
  - id: ward_charge
    name: { en: Ward, zh: 护符 }
    icon: 🧿
    hooks:
      - before: debuffTaken
        cancel: true
        effects: [{ type: status, status: ward_charge, stacks: -1, target: self }]
  # 11
  - id: forethought
    name: { en: Forethought, zh: 深谋 }
    icon: 📌
    hooks:
      - on: turnEnd
        effects:
          - type: chooseCards
            count: { value: stacks }
            upTo: true
            effects: [{ type: grant, to: card, lasts: turn, modifiers: [{ of: retain, set: 1 }] }]
  # 18
  - id: clear_sight
    name: { en: Clear Sight, zh: 明察 }
    icon: 👁️
    hooks: [{ on: sift, effects: [{ type: block, amount: { value: stacks } }] }]
  # 19
  - id: volatile
    name: { en: Volatile, zh: 易爆 }
    icon: 💥
    positive: false
    maxStacks: 1
    hooks: [{ on: died, effects: [{ type: damage, amount: self.maxHp, target: allies }] }]
  # 22
  - id: phased
    name: { en: Phased, zh: 虚化 }
    icon: 👻
    decay: roundEnd
    modifiers: [{ of: hpLost, atMost: 1 }]
    hooks: [{ before: damaged, when: amount > 1, amount: 1 }]
  # 23
  - id: scar_tissue
    name: { en: Scar Tissue, zh: 伤疤 }
    icon: 🩹
    hooks:
      - on: hpLost
        when: cause.kind == 'card'
        effects: [{ type: status, status: strength, stacks: { value: stacks }, target: self }]

cards:
  # 1
  - id: strike_a_spark
    name: { en: Strike a Spark, zh: 打火 }
    type: skill
    cost: 1
    effects: [{ type: addToken, token: spark_token }]
  # 2
  - id: gather_gloom
    name: { en: Gather Gloom, zh: 聚暗 }
    type: skill
    cost: 1
    effects: [{ type: addToken, token: gloom }]
  # 3
  - id: double_discharge
    name: { en: Double Discharge, zh: 双重释放 }
    type: skill
    cost: 1
    effects: [{ type: fireToken, times: 2 }]
  # 4
  - id: narrow_focus
    name: { en: Narrow Focus, zh: 凝神 }
    type: skill
    rarity: uncommon
    cost: 2
    effects:
      - type: grant
        modifiers: [{ of: tokenSlots, add: -1 }]
        text: { en: lose 1 token slot, zh: 失去1个标记物栏位 }
      - { type: change, variable: attunement, add: 2 }
  # 5
  - id: flare_up
    name: { en: Flare Up, zh: 暴起 }
    type: skill
    cost: 0
    effects: [{ type: status, status: fury_mode, stacks: 1, target: self }]
  - id: settle_down
    name: { en: Settle Down, zh: 静心 }
    type: skill
    cost: 1
    effects: [{ type: status, status: still_mode, stacks: 1, target: self }]
  - id: empty_mind
    name: { en: Empty Mind, zh: 放空 }
    type: skill
    cost: 0
    effects:
      - { type: setStatus, status: fury_mode }
      - { type: setStatus, status: still_mode }
  # 6
  - id: kneel
    name: { en: Kneel, zh: 跪拜 }
    type: skill
    cost: 1
    effects: [{ type: status, status: devotion, stacks: 4, target: self }]
  # 8
  - id: raise_ward
    name: { en: Raise Ward, zh: 祭起护符 }
    type: skill
    rarity: uncommon
    cost: 1
    effects: [{ type: status, status: ward_charge, stacks: 2, target: self }]
  # 10
  - id: deep_study
    name: { en: Deep Study, zh: 苦读 }
    type: skill
    rarity: uncommon
    cost: 0
    effects:
      - { type: draw, count: 3 }
      - type: grant
        until: turnEnd
        hooks: [{ before: cardDrawn, cancel: true }]
        text: { en: you can draw no more cards this turn, zh: 本回合你不能再抽牌 }
  # 11
  - id: plan_ahead
    name: { en: Plan Ahead, zh: 未雨绸缪 }
    type: power
    rarity: uncommon
    cost: 1
    effects: [{ type: status, status: forethought, stacks: 1, target: self }]
  # 12
  - id: recurring_dream
    name: { en: Recurring Dream, zh: 旧梦重现 }
    type: skill
    rarity: rare
    cost: 3
    effects:
      - type: chooseCards
        effects:
          - type: copyCard
            count: 3
            to: aside
            effects: [{ type: after, on: turnStart, effects: [{ type: moveCard, to: hand }] }]
  - id: hone_all
    name: { en: Hone All, zh: 尽数打磨 }
    type: skill
    rarity: uncommon
    cost: 1
    effects: [{ type: upgradeCard, target: hand }]
  # 13
  - id: conjured_blade
    name: { en: Conjured Blade, zh: 幻化之刃 }
    type: skill
    rarity: uncommon
    cost: 1
    effects:
      - type: addCard
        cardType: attack
        effects: [{ type: grant, to: card, lasts: turn, modifiers: [{ of: cardCost, set: 0 }] }]
  # 14
  - id: drilled_cut
    name: { en: Drilled Cut, zh: 千锤斩 }
    type: attack
    cost: 2
    tags: [drill]
    effects:
      - type: damage
        amount: 6 + 2 * count(draw + hand + discard + this, it.has('drill'))
        text:
          en: deal 6 damage, plus 2 for each Drill card in your draw pile, hand and discards, this one included
          zh: 造成6点伤害，抽牌堆、手牌和弃牌堆中每有一张操练牌（包括此牌）再加2点
  - id: practice_cut
    name: { en: Practice Cut, zh: 练习斩 }
    type: attack
    cost: 1
    tags: [drill]
    effects: [{ type: damage, amount: 7 }]
  # 15
  - id: grudge_blow
    name: { en: Grudge Blow, zh: 积怨一击 }
    type: attack
    rarity: uncommon
    cost: 4
    effects: [{ type: damage, amount: 18 }]
    modifiers:
      - of: cardCost
        add: -times('hpLost', 'battle')
        text:
          en: Costs 1 less for each time that you have lost HP this battle
          zh: 本场战斗中你每失去一次生命，耗能减少1
  # 16
  - id: splinter_curse
    name: { en: Splinter, zh: 肉中刺 }
    type: curse
    rarity: special
    cost: 0
    unplayable: true
    hooks:
      - on: cardPlayed
        when: this in hand
        effects: [{ type: loseHp, amount: 1 }]
  # 17
  - id: wild_draw
    name: { en: Wild Draw, zh: 信手拈来 }
    type: skill
    cost: 1
    effects:
      - { type: if, when: { value: cards, in: draw, atMost: 0 }, effects: [{ type: shuffle }] }
      - type: chooseCards
        top: 1
        pick: all
        effects: [{ type: playCard, at: randomOpponent, to: exhaust }]
  # 18
  - id: sift_through
    name: { en: Sift Through, zh: 细筛 }
    type: skill
    cost: 0
    effects:
      - type: raise
        trigger: sift
        effects:
          - type: chooseCards
            top: 3
            count: 3
            upTo: true
            effects: [{ type: moveCard, to: discard }]
  - id: open_eyes
    name: { en: Open Eyes, zh: 开眼 }
    type: power
    rarity: uncommon
    cost: 1
    effects: [{ type: status, status: clear_sight, stacks: 3, target: self }]
  # 19
  - id: powder_mark
    name: { en: Powder Mark, zh: 火药印记 }
    type: skill
    rarity: rare
    cost: 1
    effects: [{ type: status, status: volatile, stacks: 1 }]
  # 20
  - id: all_in
    name: { en: All In, zh: 孤注一掷 }
    type: attack
    cost: 0
    playableIf: all(hand, it.type == 'attack')
    effects: [{ type: damage, amount: 14 }]
  # 21
  - id: second_beat
    name: { en: Second Beat, zh: 连击 }
    type: attack
    cost: 1
    effects:
      - { type: damage, amount: 7 }
      - type: if
        when: previousCard.type == 'attack'
        effects: [{ type: energy, amount: 1 }]
  # 22
  - id: phase_out
    name: { en: Phase Out, zh: 遁入虚空 }
    type: skill
    rarity: rare
    cost: 1
    exhaust: true
    effects: [{ type: status, status: phased, stacks: 1, target: self }]
  # 23
  - id: toughen
    name: { en: Toughen, zh: 百炼 }
    type: power
    rarity: uncommon
    cost: 1
    effects: [{ type: status, status: scar_tissue, stacks: 1, target: self }]
  - id: blood_price
    name: { en: Blood Price, zh: 血价 }
    type: skill
    cost: 0
    costs: { hp: 3 }
    effects: [{ type: energy, amount: 2 }]
  # 24
  - id: spinning_cut
    name: { en: Spinning Cut, zh: 回旋斩 }
    type: attack
    cost: X
    effects: [{ type: damage, amount: 5, times: { value: energySpent } }]
  # 27
  - id: fresh_start
    name: { en: Fresh Start, zh: 从头再来 }
    type: skill
    rarity: rare
    cost: 0
    exhaust: true
    effects:
      - { type: shuffle, from: [hand, discard] }
      - { type: draw, count: 4 }
  # 28
  - id: red_harvest
    name: { en: Red Harvest, zh: 血色收割 }
    type: attack
    rarity: rare
    cost: 2
    effects:
      - { type: damage, amount: 4, target: allOpponents }
      - { type: heal, amount: result }
  # 29
  - id: rummage_around
    name: { en: Rummage Around, zh: 翻找 }
    type: skill
    rarity: uncommon
    cost: 1
    effects: [{ type: discover, choices: 3 }]
  # 30
  - id: stolen_moment
    name: { en: Stolen Moment, zh: 偷得一瞬 }
    type: skill
    rarity: rare
    cost: 3
    exhaust: true
    effects: [{ type: extraTurn }, { type: endTurn }]
  # A loss of Strength that is given back.
  - id: brief_shackles
    name: { en: Brief Shackles, zh: 短暂枷锁 }
    type: skill
    cost: 0
    effects:
      - { type: status, status: strength, stacks: -3, allowNegative: true }
      - type: after
        on: roundEnd
        effects: [{ type: status, status: strength, stacks: 3 }]

relics:
  # 7
  - id: victors_sash
    name: { en: Victor's Sash, zh: 胜者绶带 }
    icon: 🎗️
    hooks:
      - on: statusGained
        for: foes
        when: status == 'vulnerable' and source == self
        effects: [{ type: status, status: weak, stacks: 1 }]
  # 9
  - id: shed_tail
    name: { en: Shed Tail, zh: 断尾 }
    icon: 🦎
    rarity: rare
    hooks:
      - before: died
        cancel: true
        limit: { per: run }
        effects: [{ type: setHp, amount: { value: maxHp, times: 0.5 } }]
  # 24
  - id: unknown_reagent
    name: { en: Unknown Reagent, zh: 未知试剂 }
    icon: 🧪
    modifiers: [{ of: xValue, add: 2 }]
  # 25
  - id: alms_bowl
    name: { en: Alms Bowl, zh: 化缘钵 }
    icon: 🥣
    options:
      - in: cardReward
        label: { en: Go without, zh: 清修 }
        effects: [{ type: maxHp, amount: 2 }]
  # 26
  - id: stone_weight
    name: { en: Stone Weight, zh: 石锁 }
    icon: 🏋️
    rarity: rare
    options:
      - room: rest
        label: { en: Lift, zh: 举重 }
        when: lifts < 3
        effects: [{ type: change, variable: lifts, add: 1 }]
    hooks:
      - on: battleStart
        effects: [{ type: status, status: strength, stacks: lifts, target: self }]
  # These two show which hooks 18 and 27 set off.
  - id: scrap_basket
    name: { en: Scrap Basket, zh: 废纸篓 }
    icon: 🧺
    hooks: [{ on: cardDiscarded, effects: [{ type: block, amount: 1 }] }]
  - id: riffle_clip
    name: { en: Riffle Clip, zh: 洗牌夹 }
    icon: 📎
    hooks: [{ on: shuffled, effects: [{ type: block, amount: 4 }] }]

rooms:
  # A card reward without a fight, for 25.
  - id: lucky_find
    name: { en: Lucky Find, zh: 意外收获 }
    icon: 🍀
    weight: 2
    fromRow: 3
    effects: [{ type: rewardCard }]
