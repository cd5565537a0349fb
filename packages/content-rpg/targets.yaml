# ChaosSaga's design targets. Check them with `game check packages/content-rpg/targets.yaml`, and
# add `--only ocean` for one realm or `--rules classic` to see them missed.
game: rpg
bot: greedy
options: { detailed: true }
# A target stops as soon as it is settled, which most are after 250 or 500 runs.
budget: 4000

targets:
  # Fights, from full HP and MP: at each realm's fifth level, and its boss at the tenth. Each hero has
  # a kit of middling strength among those that greedy had there, with its companion, and three potions.
  - each:
      - realm: ocean
        level: 5
        hero: &ocean
          level: 5
          gear:
            - { equipment: stingray-barb, quality: rare, plus: 1 }
            - { equipment: kelp-raincoat, quality: common, plus: 1 }
            - { equipment: shark-tooth-charm, quality: common, plus: 1 }
            - { equipment: crabshell-cuirass, quality: common, plus: 1, ally: registrar-turtle }
            - { equipment: registrars-seal, quality: common, plus: 1, ally: registrar-turtle }
          skills: [gale-sweep, ice-arrow, reef-spike, shadow-arrow, tidal-breath]
          party: [registrar-turtle]
          items: &potions { healing-potion: 3 }
        heroAtBoss:
          level: 10
          gear:
            - { equipment: paired-razor-clams, quality: uncommon, plus: 2 }
            - { equipment: kelp-raincoat, quality: uncommon, plus: 2 }
            - { equipment: shark-tooth-charm, quality: rare, plus: 2 }
            - { equipment: crabshell-cuirass, quality: uncommon, plus: 1, ally: registrar-turtle }
            - { equipment: registrars-seal, quality: common, plus: 1, ally: registrar-turtle }
          skills: [reef-spike, serpents-kiss, shadow-arrow, swift-cuts, tidal-breath]
          party: [registrar-turtle]
          items: *potions
      - realm: land
        level: 15
        hero: &land
          level: 15
          gear:
            - { equipment: woodcutters-axe, quality: rare, plus: 2 }
            - { equipment: living-moss-cloak, quality: rare, plus: 1 }
            - { equipment: straw-sandals-of-haste, quality: rare, plus: 1 }
            - { equipment: horn-bow, quality: common, plus: 1, ally: hunter-shi }
          skills: [ember-palm, serpents-kiss, shadow-arrow, swift-cuts, tidal-breath]
          party: [hunter-shi]
          items: *potions
        heroAtBoss:
          level: 20
          gear:
            - { equipment: woodcutters-axe, quality: rare, plus: 2 }
            - { equipment: living-moss-cloak, quality: uncommon, plus: 2 }
            - { equipment: straw-sandals-of-haste, quality: uncommon, plus: 2 }
            - { equipment: monkeys-wine-gourd, quality: common, plus: 1, ally: hunter-shi }
            - { equipment: horn-bow, quality: common, plus: 2, ally: hunter-shi }
          skills: [ember-palm, gale-sweep, serpents-kiss, shadow-arrow, tidal-breath]
          party: [hunter-shi]
          items: *potions
      - realm: barren
        level: 25
        hero: &barren
          level: 25
          gear:
            - { equipment: dune-scimitar, quality: uncommon, plus: 2 }
            - { equipment: terracotta-lamellar, quality: uncommon, plus: 2 }
            - { equipment: straw-sandals-of-haste, quality: rare, plus: 2 }
            - { equipment: straw-sandals-of-haste, quality: common, plus: 1, ally: hunter-shi }
            - { equipment: woodcutters-axe, quality: epic, plus: 2, ally: hunter-shi }
          skills: [ember-palm, riptide, serpents-kiss, shadow-arrow, tidal-breath]
          party: [hunter-shi]
          items: *potions
        heroAtBoss:
          level: 30
          gear:
            - { equipment: dune-scimitar, quality: rare, plus: 2 }
            - { equipment: terracotta-lamellar, quality: uncommon, plus: 2 }
            - { equipment: tomb-robbers-scarab, quality: uncommon, plus: 2 }
            - { equipment: caravan-burnous, quality: common, plus: 2, ally: innkeeper-jin }
            - { equipment: bottomless-gourd, quality: common, plus: 2, ally: innkeeper-jin }
          skills: [ember-palm, riptide, serpents-kiss, shadow-arrow, tidal-breath]
          party: [innkeeper-jin]
          items: *potions
      - realm: planet
        level: 35
        hero: &planet
          level: 35
          gear:
            - { equipment: dune-scimitar, quality: rare, plus: 3 }
            - { equipment: core-iron-plate, quality: rare, plus: 2 }
            - { equipment: skywrights-plumb-bob, quality: rare, plus: 2 }
            - { equipment: crescent-crook, quality: common, plus: 1, ally: little-wangshu }
            - { equipment: skywrights-plumb-bob, quality: uncommon, plus: 1, ally: little-wangshu }
          skills: [ember-palm, hundred-cuts, mountain-seal, shadow-arrow, tidal-breath]
          party: [little-wangshu]
          items: *potions
        heroAtBoss:
          level: 40
          gear:
            - { equipment: meteor-maul, quality: rare, plus: 2 }
            - { equipment: aurora-mantle, quality: epic, plus: 2 }
            - { equipment: tomb-robbers-scarab, quality: rare, plus: 3 }
            - { equipment: dune-scimitar, quality: uncommon, plus: 3, ally: little-wangshu }
            - { equipment: pocket-moon, quality: common, plus: 1, ally: little-wangshu }
          skills: [ember-palm, hundred-cuts, mountain-seal, shadow-arrow, tidal-breath]
          party: [little-wangshu]
          items: *potions
      - realm: star
        level: 45
        hero: &star
          level: 45
          gear:
            - { equipment: corona-glaive, quality: uncommon, plus: 2 }
            - { equipment: sunspot-mail, quality: uncommon, plus: 2 }
            - { equipment: charioteers-sundial, quality: rare, plus: 2 }
            - { equipment: meteor-maul, quality: epic, plus: 2, ally: little-wangshu }
            - { equipment: charioteers-sundial, quality: common, plus: 2, ally: little-wangshu }
          skills: [ember-palm, mountain-seal, riptide, shadow-arrow, tidal-breath]
          party: [little-wangshu]
          items: *potions
        heroAtBoss:
          level: 50
          gear:
            - { equipment: corona-glaive, quality: rare, plus: 2 }
            - { equipment: sunspot-mail, quality: rare, plus: 2 }
            - { equipment: charioteers-sundial, quality: rare, plus: 2 }
            - { equipment: skywrights-plumb-bob, quality: legendary, plus: 2, ally: little-wangshu }
            - { equipment: corona-glaive, quality: common, plus: 2, ally: little-wangshu }
          skills: [ember-palm, mountain-seal, riptide, shadow-arrow, tidal-breath]
          talents: [true-sunfire]
          party: [little-wangshu]
          items: *potions
      - realm: galaxy
        level: 55
        hero: &galaxy
          level: 55
          gear:
            - { equipment: weavers-shuttle, quality: rare, plus: 2 }
            - { equipment: seamless-robe, quality: common, plus: 2 }
            - { equipment: charioteers-sundial, quality: epic, plus: 2 }
            - { equipment: charioteers-sundial, quality: uncommon, plus: 2, ally: little-wangshu }
            - { equipment: corona-glaive, quality: epic, plus: 2, ally: little-wangshu }
          skills: [ember-palm, mountain-seal, shadow-arrow, star-lance, tidal-breath]
          talents: [true-sunfire]
          party: [little-wangshu]
          items: *potions
        heroAtBoss:
          level: 60
          gear:
            - { equipment: spiral-arm-sabre, quality: uncommon, plus: 2 }
            - { equipment: herdsmans-cape, quality: rare, plus: 2 }
            - { equipment: ninth-brothers-feather, quality: epic, plus: 2 }
            - { equipment: charioteers-sundial, quality: rare, plus: 2, ally: little-wangshu }
            - { equipment: corona-glaive, quality: uncommon, plus: 2, ally: little-wangshu }
          skills: [absolute-zero, blood-moon, mountain-seal, shadow-arrow, tidal-breath]
          talents: [true-sunfire]
          party: [little-wangshu]
          items: *potions
      - realm: beyond
        level: 65
        hero: &beyond
          level: 65
          gear:
            - { equipment: blunt-rebuttal, quality: rare, plus: 2 }
            - { equipment: wholly-replaced-mail, quality: uncommon, plus: 2 }
            - { equipment: motionless-arrow, quality: common, plus: 2 }
            - { equipment: pole-star-pin, quality: uncommon, plus: 2, ally: little-wangshu }
            - { equipment: blunt-rebuttal, quality: common, plus: 2, ally: little-wangshu }
          skills: [absolute-zero, ember-palm, mountain-seal, solar-flare, tidal-breath]
          talents: [true-sunfire]
          party: [little-wangshu]
          items: *potions
        heroAtBoss:
          level: 70
          gear:
            - { equipment: blunt-rebuttal, quality: rare, plus: 2 }
            - { equipment: wholly-replaced-mail, quality: uncommon, plus: 2 }
            - { equipment: motionless-arrow, quality: epic, plus: 2 }
            - { equipment: blunt-rebuttal, quality: common, plus: 2, ally: little-wangshu }
            - { equipment: motionless-arrow, quality: common, plus: 2, ally: little-wangshu }
          skills: [absolute-zero, dawn-ray, shadow-arrow, star-lance, tidal-breath]
          talents: [true-sunfire]
          party: [little-wangshu]
          items: *potions
      - realm: ancient
        level: 75
        hero: &ancient
          level: 75
          gear:
            - { equipment: kuafus-staff, quality: uncommon, plus: 2 }
            - { equipment: world-turtle-plate, quality: uncommon, plus: 2 }
            - { equipment: motionless-arrow, quality: epic, plus: 2 }
            - { equipment: red-whip, quality: common, plus: 1, ally: shennong }
            - { equipment: world-turtle-plate, quality: uncommon, plus: 1, ally: shennong }
          skills: [absolute-zero, mountain-seal, shadow-arrow, tidal-breath, world-pillar]
          talents: [true-sunfire]
          party: [shennong]
          items: *potions
        heroAtBoss:
          level: 80
          gear:
            - { equipment: kuafus-staff, quality: uncommon, plus: 2 }
            - { equipment: world-turtle-plate, quality: rare, plus: 2 }
            - { equipment: oracle-bone, quality: rare, plus: 2 }
            - { equipment: red-whip, quality: common, plus: 1, ally: shennong }
            - { equipment: world-turtle-plate, quality: common, plus: 1, ally: shennong }
          skills: [absolute-zero, mountain-seal, shadow-arrow, tidal-breath, world-pillar]
          talents: [true-sunfire, nuwas-clay]
          party: [shennong]
          items: *potions
      - realm: void
        level: 85
        hero: &void
          level: 85
          gear:
            - { equipment: wuyis-broom, quality: common, plus: 2 }
            - { equipment: hundred-patch-habit, quality: uncommon, plus: 2 }
            - { equipment: hollow-wooden-fish, quality: uncommon, plus: 2 }
            - { equipment: kuafus-staff, quality: rare, plus: 2, ally: shennong }
            - { equipment: world-turtle-plate, quality: legendary, plus: 2, ally: shennong }
          skills: [absolute-zero, mountain-seal, phoenix-pyre, shadow-arrow, tidal-breath]
          talents: [true-sunfire, nuwas-clay]
          party: [shennong]
          items: *potions
        heroAtBoss:
          level: 90
          gear:
            - { equipment: wuyis-broom, quality: rare, plus: 2 }
            - { equipment: hundred-patch-habit, quality: common, plus: 2 }
            - { equipment: hollow-wooden-fish, quality: epic, plus: 2 }
            - { equipment: wuyis-broom, quality: common, plus: 2, ally: shennong }
            - { equipment: hundred-patch-habit, quality: uncommon, plus: 1, ally: shennong }
          skills: [absolute-zero, dawn-ray, shadow-arrow, star-lance, tidal-breath]
          talents: [true-sunfire, nuwas-clay]
          party: [shennong]
          items: *potions
      - realm: origin
        level: 95
        hero: &origin
          level: 95
          gear:
            - { equipment: first-stroke, quality: uncommon, plus: 2 }
            - { equipment: hundred-patch-habit, quality: epic, plus: 2 }
            - { equipment: seed-of-ten-thousand-things, quality: uncommon, plus: 2 }
            - { equipment: hundred-patch-habit, quality: uncommon, plus: 2, ally: shennong }
            - { equipment: chisel-of-shu-and-hu, quality: uncommon, plus: 2, ally: shennong }
          skills: [absolute-zero, first-light, phoenix-pyre, shadow-arrow, tidal-breath]
          talents: [true-sunfire, nuwas-clay]
          party: [shennong]
          items: *potions
        heroAtBoss:
          level: 100
          gear:
            - { equipment: first-stroke, quality: uncommon, plus: 2 }
            - { equipment: eggshell-of-heaven, quality: epic, plus: 2 }
            - { equipment: seed-of-ten-thousand-things, quality: uncommon, plus: 2 }
            - { equipment: wuyis-broom, quality: epic, plus: 2, ally: shennong }
            - { equipment: hundred-patch-habit, quality: epic, plus: 2, ally: shennong }
          skills: [absolute-zero, first-light, mountain-seal, shadow-arrow, tidal-breath]
          talents: [true-sunfire, nuwas-clay]
          party: [shennong]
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
      - name: { en: '$realm boss, search over the biggest hit', zh: $realm·首领：谋划胜过猛攻 }
        scenario: *boss
        bot: search
        versus: { bot: biggest-hit }
        min: 0.2
        budget: 100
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

  # Each build finishes too. Defeat never ends a campaign, so the defeats on the way are bounded as well.
  - each: [{ build: blade }, { build: venom }, { build: bulwark }, { build: elements }]
    bot: only-$build
    budget: 48
    targets:
      - { name: { en: '$build build, campaigns finished', zh: $build·流派：通关率 }, min: 0.8 }
      - {
          name: { en: '$build build, defeats', zh: $build·流派：战败次数 },
          metric: defeats,
          max: 60,
        }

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
  - { rule: enemyTypes.elite.attack.byRealm.ocean, min: 1, max: 4, step: 0.01 }
  - { rule: enemyTypes.boss.hp.byRealm.ocean, min: 1, max: 5, step: 0.01 }
  - { rule: enemyTypes.boss.attack.byRealm.ocean, min: 1, max: 3, step: 0.01 }
