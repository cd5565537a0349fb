# Whole runs of Keyboard Warrior vs. Trolls at the base difficulty, with the default character unless
# one is named: game check packages/content-defense/targets.yaml
game: defense
budget: 240
targets:
  # So narrow a band usually takes 1,500 runs to settle, and more on an unlucky seed.
  - { name: { en: greedy wins, zh: 贪心的胜率 }, bot: greedy, min: 0.6, max: 0.7, budget: 6000 }
  - each:
      - character: hothead
      - character: lurker
      - character: meme_wizard
      - character: sysadmin
    bot: greedy
    options: { character: $character }
    budget: 6000
    targets:
      - { name: { en: 'greedy wins: $character', zh: 贪心的胜率：$character }, min: 0.6, max: 0.7 }

  # `wave` counts the waves cleared, so 5 is a fall in the sixth.
  - each:
      - character: keyboard_warrior
      - character: hothead
      - character: lurker
      - character: meme_wizard
      - character: sysadmin
    bot: miser
    budget: 1000
    options: { character: $character }
    targets:
      - name:
          { en: 'Buying nothing falls by wave 6: $character', zh: 不购物撑不过第6波：$character }
        metric: wave
        max: 5

  - each: [{ class: melee }, { class: ranged }, { class: magic }, { class: engineering }]
    bot: only-$class
    budget: 2000
    targets:
      - { name: { en: 'One class can win: $class', zh: 只用一类也能赢：$class }, min: 0.25 }
      - name: { en: 'Mixing classes beats one class: $class', zh: 混搭胜过只用一类：$class }
        bot: greedy
        versus: { bot: only-$class }
        min: 0

  - name: { en: Arranging beats chance, zh: 用心摆放胜过随手摆放 }
    bot: greedy
    versus: { bot: messy }
    min: 0

# The waves in which most runs end, the last boss, and a number of each character.
parameters:
  - { patch: fan_club, path: hp, min: 20, max: 42, step: 0.5 }
  - { patch: damage_control, path: hp, min: 40, max: 80, step: 0.5 }
  - { patch: wall_of_text, path: hp, min: 110, max: 200 }
  - { patch: predator, path: hp, min: 1200, max: 3000, step: 50 }
  - { patch: keyboard_warrior, path: modifiers.0.add, min: 0, max: 12 }
  - { patch: hothead, path: modifiers.0.add, min: 0, max: 5 }
  - { patch: lurker, path: modifiers.3.add, min: -25, max: 0 }
  - { patch: meme_wizard, path: modifiers.2.add, min: -25, max: 0 }
  - { patch: sysadmin, path: modifiers.2.add, min: -25, max: 0 }
