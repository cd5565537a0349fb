# ChaosSaga's design targets. Check them with `game check packages/content-rpg/targets.yaml`, and
# add `--only ocean` for one realm or `--rules classic` to see them missed.
game: rpg
bot: greedy
options: { detailed: true }
# A target stops as soon as it is settled, which most are after 250 or 500 runs.
budget: 4000

targets:
  # Fights, from full HP and MP: at each realm's fifth level, and its boss at the tenth. Each hero has
  # a kit of middling strength among those that greedy wore there in 30 campaigns, and three potions.
  - each:
      - realm: ocean
        level: 5
        hero: &ocean
          level: 5
          gear:
            - { equipment: swordfish-saber, quality: uncommon, plus: 1 }
            - { equipment: kelp-raincoat, quality: uncommon, plus: 1 }
            - { equipment: shark-tooth-charm, quality: common }
          skills: [gale-sweep, reef-spike, shadow-arrow, shell-breaker, tidal-breath]
          items: &potions { healing-potion: 3 }
        heroAtBoss:
          level: 10
          gear:
            - { equipment: swordfish-saber, quality: uncommon, plus: 2 }
            - { equipment: kelp-raincoat, quality: uncommon, plus: 2 }
            - { equipment: shark-tooth-charm, quality: uncommon, plus: 2 }
          skills: [dawn-ray, reef-spike, shadow-arrow, shell-breaker, tidal-breath]
          items: *potions
      - realm: land
        level: 15
        hero: &land
          level: 15
          gear:
            - { equipment: woodcutters-axe, quality: common, plus: 3 }
            - { equipment: oiled-rattan-armor, quality: common, plus: 3 }
            - { equipment: straw-sandals-of-haste, quality: rare, plus: 3 }
          skills: [dawn-ray, ember-palm, gale-sweep, shadow-arrow, tidal-breath]
          items: *potions
        heroAtBoss:
          level: 20
          gear:
            - { equipment: woodcutters-axe, quality: rare, plus: 3 }
            - { equipment: oiled-rattan-armor, quality: common, plus: 3 }
            - { equipment: straw-sandals-of-haste, quality: rare, plus: 3 }
          skills: [dawn-ray, ember-palm, gale-sweep, shadow-arrow, tidal-breath]
          items: *potions
      - realm: barren
        level: 25
        hero: &barren
          level: 25
          gear:
            - { equipment: scorpion-tail-whip, quality: common, plus: 3 }
            - { equipment: caravan-burnous, quality: uncommon, plus: 3 }
            - { equipment: weeping-waterskin, quality: rare, plus: 3 }
          skills: [ember-palm, hundred-cuts, riptide, shadow-arrow, tidal-breath]
          items: *potions
        heroAtBoss:
          level: 30
          gear:
            - { equipment: scorpion-tail-whip, quality: common, plus: 3 }
            - { equipment: caravan-burnous, quality: uncommon, plus: 3 }
            - { equipment: weeping-waterskin, quality: uncommon, plus: 3 }
          skills: [ember-palm, ice-arrow, riptide, shadow-arrow, tidal-breath]
          items: *potions
      - realm: planet
        level: 35
        hero: &planet
          level: 35
          gear:
            - { equipment: meteor-maul, quality: uncommon, plus: 3 }
            - { equipment: core-iron-plate, quality: uncommon, plus: 3 }
            - { equipment: skywrights-plumb-bob, quality: common, plus: 3 }
          skills: [ember-palm, hundred-cuts, mountain-seal, shadow-arrow, tidal-breath]
          items: *potions
        heroAtBoss:
          level: 40
          gear:
            - { equipment: ring-shard-rapier, quality: epic, plus: 3 }
            - { equipment: core-iron-plate, quality: rare, plus: 3 }
            - { equipment: skywrights-plumb-bob, quality: common, plus: 3 }
          skills: [gale-sweep, hundred-cuts, mountain-seal, shadow-arrow, tidal-breath]
          items: *potions
      - realm: star
        level: 45
        hero: &star
          level: 45
          gear:
            - { equipment: yis-spare-bow, quality: rare, plus: 4 }
            - { equipment: fire-rat-robe, quality: uncommon, plus: 4 }
            - { equipment: skywrights-plumb-bob, quality: common, plus: 3 }
          skills: [mountain-seal, riptide, shadow-arrow, solar-flare, tidal-breath]
          items: *potions
        heroAtBoss:
          level: 50
          gear:
            - { equipment: corona-glaive, quality: uncommon, plus: 4 }
            - { equipment: fire-rat-robe, quality: uncommon, plus: 4 }
            - { equipment: auntie-shuangs-fan, quality: rare, plus: 4 }
          skills: [ice-arrow, riptide, shadow-arrow, solar-flare, tidal-breath]
          talents: [true-sunfire]
          items: *potions
      - realm: galaxy
        level: 55
        hero: &galaxy
          level: 55
          gear:
            - { equipment: spiral-arm-sabre, quality: uncommon, plus: 5 }
            - { equipment: herdsmans-cape, quality: rare, plus: 5 }
            - { equipment: ninth-brothers-feather, quality: legendary, plus: 4 }
          skills: [mountain-seal, shadow-arrow, solar-flare, star-lance, tidal-breath]
          talents: [true-sunfire]
          items: *potions
        heroAtBoss:
          level: 60
          gear:
            - { equipment: spiral-arm-sabre, quality: uncommon, plus: 5 }
            - { equipment: herdsmans-cape, quality: rare, plus: 5 }
            - { equipment: ninth-brothers-feather, quality: legendary, plus: 4 }
          skills: [absolute-zero, blood-moon, shadow-arrow, star-lance, tidal-breath]
          talents: [true-sunfire]
          items: *potions
      - realm: beyond
        level: 65
        hero: &beyond
          level: 65
          gear:
            - { equipment: blunt-rebuttal, quality: rare, plus: 4 }
            - { equipment: wholly-replaced-mail, quality: uncommon, plus: 4 }
            - { equipment: ninth-brothers-feather, quality: legendary, plus: 4 }
          skills: [shadow-arrow, sky-render, solar-flare, star-lance, tidal-breath]
          talents: [true-sunfire]
          items: *potions
        heroAtBoss:
          level: 70
          gear:
            - { equipment: blunt-rebuttal, quality: rare, plus: 4 }
            - { equipment: wholly-replaced-mail, quality: uncommon, plus: 4 }
            - { equipment: ninth-brothers-feather, quality: legendary, plus: 4 }
          skills: [absolute-zero, dawn-ray, shadow-arrow, star-lance, tidal-breath]
          talents: [true-sunfire]
          items: *potions
      - realm: ancient
        level: 75
        hero: &ancient
          level: 75
          gear:
            - { equipment: tenth-arrows-bow, quality: uncommon, plus: 6 }
            - { equipment: shennongs-leaves, quality: rare, plus: 6 }
            - { equipment: motionless-arrow, quality: epic, plus: 4 }
          skills: [absolute-zero, shadow-arrow, sky-render, tidal-breath, world-pillar]
          talents: [true-sunfire]
          items: *potions
        heroAtBoss:
          level: 80
          gear:
            - { equipment: tenth-arrows-bow, quality: uncommon, plus: 6 }
            - { equipment: shennongs-leaves, quality: uncommon, plus: 6 }
            - { equipment: jingweis-pebble, quality: epic, plus: 6 }
          skills: [mountain-seal, phoenix-pyre, shadow-arrow, tidal-breath, world-pillar]
          talents: [true-sunfire, nuwas-clay]
          items: *potions
      - realm: void
        level: 85
        hero: &void
          level: 85
          gear:
            - { equipment: wuyis-broom, quality: rare, plus: 5 }
            - { equipment: hundred-patch-habit, quality: rare, plus: 5 }
            - { equipment: jingweis-pebble, quality: uncommon, plus: 6 }
          skills: [phoenix-pyre, shadow-arrow, star-lance, tidal-breath, world-pillar]
          talents: [true-sunfire, nuwas-clay]
          items: *potions
        heroAtBoss:
          level: 90
          gear:
            - { equipment: bladeless-hilt, quality: uncommon, plus: 5 }
            - { equipment: hundred-patch-habit, quality: epic, plus: 5 }
            - { equipment: stringless-beads, quality: legendary, plus: 5 }
          skills: [dawn-ray, phoenix-pyre, shadow-arrow, star-lance, tidal-breath]
          talents: [true-sunfire, nuwas-clay]
          items: *potions
      - realm: origin
        level: 95
        hero: &origin
          level: 95
          gear:
            - { equipment: first-stroke, quality: rare, plus: 7 }
            - { equipment: hundred-patch-habit, quality: rare, plus: 6 }
            - { equipment: open-hand, quality: epic, plus: 6 }
          skills: [first-light, phoenix-pyre, shadow-arrow, sky-render, tidal-breath]
          talents: [true-sunfire, nuwas-clay]
          items: *potions
        heroAtBoss:
          level: 100
          gear:
            - { equipment: first-stroke, quality: uncommon, plus: 6 }
            - { equipment: eggshell-of-heaven, quality: epic, plus: 6 }
            - { equipment: seed-of-ten-thousand-things, quality: rare, plus: 6 }
          skills: [first-light, phoenix-pyre, return-to-one, shadow-arrow, tidal-breath]
          talents: [true-sunfire, nuwas-clay]
          items: *potions
    targets:
      - name: { en: '$realm expedition, wins', zh: $realm·远征：胜率 }
        scenario: &expedition
          hero: $hero
          fights: &fourFights
            - [&normal { type: normal, level: $level }]
            - [*normal]
            - [*normal]
            - [&elite { type: elite, level: $level }]
        min: 0.6
        max: 0.7
        budget: 16000
      - name: { en: '$realm expedition, tactics over plain attacks', zh: $realm·远征：战术胜过普攻 }
        scenario: *expedition
        versus: { bot: plain }
        min: 0.01

      - name: { en: '$realm boss, wins', zh: $realm·首领：胜率 }
        scenario: &boss { hero: $heroAtBoss, fights: [[{ type: boss }]] }
        min: 0.6
        max: 0.7
        budget: 16000
      - <<: &rounds { metric: rounds, onlyWins: true }
        name: { en: '$realm boss, rounds', zh: $realm·首领：回合数 }
        scenario: *boss
        min: 12
        max: 20
      - <<: *rounds
        name: { en: '$realm elite, rounds', zh: $realm·精英：回合数 }
        scenario: { hero: $hero, fights: [[*elite]] }
        min: 8
        max: 12
      - <<: *rounds
        name: { en: '$realm tower floor, rounds', zh: $realm·试炼塔：回合数 }
        scenario: { hero: $hero, fights: [[{ floor: $level }]] }
        min: 3
        max: 5

      # The shares are of the bare player's stats.
      - <<: *rounds
        name: { en: '$realm lone enemy, rounds', zh: $realm·单个敌人：回合数 }
        scenario: &one { hero: $hero, fights: [[*normal]] }
        min: 4
        max: 6
      - name: { en: '$realm lone enemy, HP', zh: $realm·单个敌人：生命 }
        scenario: *one
        metric: enemyHpShare
        min: 0.6
        max: 0.8
      - name: { en: '$realm lone enemy, attack', zh: $realm·单个敌人：攻击 }
        scenario: *one
        metric: enemyAttackShare
        min: 0.6
        max: 0.8
      - name: { en: '$realm lone enemy, defense', zh: $realm·单个敌人：防御 }
        scenario: *one
        metric: enemyDefenseShare
        min: 0.6
        max: 1.1

      - <<: *rounds
        name: { en: '$realm two enemies, rounds', zh: $realm·两个敌人：回合数 }
        scenario: &two { hero: $hero, fights: [[*normal, *normal]] }
        min: 5
        max: 8
      - <<: &groupHp { metric: enemyHpShare, min: 1, max: 1.3 }
        name: { en: '$realm two enemies, HP', zh: $realm·两个敌人：生命 }
        scenario: *two
      - <<: &groupAttack { metric: enemyAttackShare, min: 1, max: 1.3 }
        name: { en: '$realm two enemies, attack', zh: $realm·两个敌人：攻击 }
        scenario: *two
      - <<: *groupHp
        name: { en: '$realm three enemies, HP', zh: $realm·三个敌人：生命 }
        scenario: &three { hero: $hero, fights: [[*normal, *normal, *normal]] }
      - <<: *groupAttack
        name: { en: '$realm three enemies, attack', zh: $realm·三个敌人：攻击 }
        scenario: *three

  # From the third realm on, tactics are worth more than two levels.
  - each:
      - { realm: barren, level: 25, hero: *barren, senior: { <<: *barren, level: 27 } }
      - { realm: planet, level: 35, hero: *planet, senior: { <<: *planet, level: 37 } }
      - { realm: star, level: 45, hero: *star, senior: { <<: *star, level: 47 } }
      - { realm: galaxy, level: 55, hero: *galaxy, senior: { <<: *galaxy, level: 57 } }
      - { realm: beyond, level: 65, hero: *beyond, senior: { <<: *beyond, level: 67 } }
      - { realm: ancient, level: 75, hero: *ancient, senior: { <<: *ancient, level: 77 } }
      - { realm: void, level: 85, hero: *void, senior: { <<: *void, level: 87 } }
      - { realm: origin, level: 95, hero: *origin, senior: { <<: *origin, level: 97 } }
    targets:
      - name: { en: '$realm expedition, tactics over two levels', zh: $realm·远征：战术胜过两级 }
        scenario: *expedition
        versus: { bot: plain, scenario: { hero: $senior, fights: *fourFights } }
        min: 0.01

  # The rest are measured in whole campaigns, which they all share.
  - { name: { en: Campaigns finished, zh: 通关率 }, min: 0.8, budget: &campaigns 192 }

  - each:
      - { realm: ocean }
      - { realm: land }
      - { realm: barren }
      - { realm: planet }
      - { realm: star }
      - { realm: galaxy }
      - { realm: beyond }
      - { realm: ancient }
      - { realm: void }
      - { realm: origin }
    budget: *campaigns
    targets:
      - name: { en: $realm battles a level, zh: $realm：每级战斗数 }
        metric: $realm.battlesPerLevel
        min: 8
        max: 12
      - name: { en: $realm normal battles a level, zh: $realm：每级普通战斗数 }
        metric: $realm.normalBattlesPerLevel
        min: 8
        max: 12
      - name: { en: $realm elites to a level, zh: $realm：升一级所需精英数 }
        metric: $realm.elitesPerLevel
        min: 3
        max: 5
      - name: { en: $realm minutes a level, zh: $realm：每级分钟数 }
        metric: $realm.minutesPerLevel
        min: 20
        max: 30
      - name: { en: $realm least growth in a level, zh: $realm：每级最小成长 }
        metric: $realm.leastGrowth
        min: 0.001

  # The last realm has no breakthrough.
  - each:
      - { realm: ocean }
      - { realm: land }
      - { realm: barren }
      - { realm: planet }
      - { realm: star }
      - { realm: galaxy }
      - { realm: beyond }
      - { realm: ancient }
      - { realm: void }
    budget: *campaigns
    targets:
      - name: { en: $realm growth on breaking out, zh: $realm：突破后的成长 }
        metric: $realm.breakthroughGrowth
        min: 0.8
      - name: { en: $realm stones paid by dungeons, zh: $realm：秘境灵石占比 }
        metric: $realm.dungeonStonesShare
        min: 1

  - budget: *campaigns
    targets:
      - { name: { en: ocean hours, zh: 海洋：小时数 }, metric: ocean.hours, min: 3, max: 5 }
      - name: { en: ocean quest experience a level, zh: 海洋：每级任务经验 }
        metric: ocean.questExpPerLevel
        min: 240
        max: 360
      - name: { en: ocean gold in a level, zh: 海洋：每级金币收入 }
        metric: ocean.goldInPerLevel
        min: 600
        max: 900
      - name: { en: ocean gold out a level, zh: 海洋：每级金币支出 }
        metric: ocean.goldOutPerLevel
        min: 400
        max: 600

  - each:
      - { realm: land }
      - { realm: barren }
      - { realm: planet }
      - { realm: star }
      - { realm: galaxy }
      - { realm: beyond }
      - { realm: ancient }
      - { realm: void }
      - { realm: origin }
    budget: *campaigns
    targets:
      - name: { en: $realm gold spent of earned, zh: $realm：金币支出占收入 }
        metric: $realm.goldSpentShare
        min: 0.55
        max: 0.8

# What `game tune` may move: a normal enemy's strength, the pace, and the Ocean's elite and boss.
parameters:
  - { rule: enemyTypes.normal.hp, min: 0.5, max: 1.5, step: 0.01 }
  - { rule: enemyTypes.normal.attack, min: 0.5, max: 1.5, step: 0.01 }
  - { rule: enemyTypes.normal.reward, min: 0.5, max: 2, step: 0.01 }
  - { rule: enemyTypes.elite.attack.byRealm.ocean, min: 0.5, max: 2, step: 0.01 }
  - { rule: enemyTypes.boss.hp.byRealm.ocean, min: 1, max: 5, step: 0.01 }
  - { rule: enemyTypes.boss.attack.byRealm.ocean, min: 0.5, max: 2, step: 0.01 }
