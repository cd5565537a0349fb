# Whole runs of Salu with the stock packs: game check packages/content-cards/targets.yaml
game: cards
bot: greedy
budget: 4000
targets:
  - each: [{ who: ironclad }, { who: herbalist }, { who: fireworker }]
    options: { character: $who }
    targets:
      - { name: { en: '$who, random', zh: $who，随机 }, bot: random, max: 0.02 }
      - { name: { en: '$who, greedy', zh: $who，贪心 }, min: 0.15, max: 0.4 }
      - name: { en: '$who, search', zh: $who，搜索 }
        bot: search
        min: 0.6
        max: 0.7
        budget: 2400

  - each: [{ level: 1 }, { level: 5 }, { level: 10 }]
    targets:
      - name: { en: Level $level is harder, zh: 难度$level更难 }
        options: { difficulty: $level }
        versus: { options: { difficulty: 0 } }
        max: 0

  # One batch ranks them all, and only the cards near a bound get the whole budget.
  - name: { en: One more card, zh: 多一张牌 }
    adding: { kind: cards, rarity: [common, uncommon] }
    min: -0.1
    max: 0.1
    budget: 8000

  - name: { en: One more relic, zh: 多一件遗物 }
    adding: { kind: relics, rarity: [common, uncommon, rare, boss, event] }
    max: 0.3
    budget: 2000

  # Each of the Fireworker's archetypes, by the four cards at its core.
  - name: { en: A Salvo deck is workable, zh: 齐射牌组可行 }
    options:
      character: fireworker
      add: { cards: [double_bang, rocket_cart, black_powder, blast_wall] }
    versus: { options: { add: { cards: [] } } }
    min: 0.1
  - name: { en: A Bouquet deck is workable, zh: 满堂彩牌组可行 }
    options:
      character: fireworker
      add: { cards: [chrysanthemum, signal_fire, afterglow, fire_wheel] }
    versus: { options: { add: { cards: [] } } }
    min: 0.1
  - name: { en: A Charge deck is workable, zh: 装药牌组可行 }
    options:
      character: fireworker
      add: { cards: [slow_match, pilot_light, oiled_paper, cupped_flame] }
    versus: { options: { add: { cards: [] } } }
    min: 0.1

# The enemies at which most runs end.
parameters:
  - { patch: hollow_abbot, path: hp, min: 350, max: 650, step: 10 }
  - { patch: ink_dragon, path: hp, min: 300, max: 550, step: 10 }
  - { patch: great_bell, path: hp, min: 550, max: 950, step: 10 }
  - { patch: the_silence, path: hp, min: 550, max: 950, step: 10 }
