# The hero has 1,000 HP and hits for 100. The straw man has 1,000 HP, is slower and hits for 10.
- <<: &flat
    game: rpg
    seed: 2
    rules:
      extends: classic
      id: flat
      damage: { spread: 0 }
      player: { critRate: 0 }
      enemy: { critRate: 0 }
      campaign: { attackMp: 0 }
    weather: cloudy
    timeOfDay: morning
    season: spring
    fights: [[straw-man]]
  name: '46. A formula never goes below 0'
  hero: { level: 5, skills: [measured-cut] }
  actions:
    - &hero { type: stage, maxHp: 1000, attack: 100, defense: 0, speed: 50 }
    - { type: stage, who: 1, defense: 250 }
    - { type: skill, skill: measured-cut }
  expect: { enemies: [{ hp: 1000 }] }

- <<: *flat
  name: '46. A formula has no crit, spread or further defense'
  hero: { level: 5, skills: [measured-cut] }
  rules: { extends: classic, id: flat, player: { critRate: 1 } }
  actions:
    - *hero
    - { type: stage, who: 1, defense: 30 }
    - { type: skill, skill: measured-cut }
  expect: { enemies: [{ hp: 660 }] }

- <<: *flat
  name: '47. Missing HP as damage, whatever the defense'
  hero: { level: 5, skills: [reprisal] }
  actions:
    - *hero
    - { type: stage, hp: 700 }
    - { type: stage, who: 1, defense: 500 }
    - { type: skill, skill: reprisal }
  expect: { enemies: [{ hp: 700 }] }

- <<: *flat
  name: '47. At most 999'
  hero: { level: 5, skills: [reprisal] }
  actions:
    - *hero
    - { type: stage, maxHp: 5000, hp: 100 }
    - { type: skill, skill: reprisal }
  expect: { enemies: [{ hp: 1 }] }

- <<: *flat
  name: '48. Stages stop at +2'
  hero: { level: 5, skills: [psych-up] }
  actions:
    - *hero
    - { type: skill, skill: psych-up }
    - { type: skill, skill: psych-up }
    - { type: skill, skill: psych-up }
    - { type: attack }
  expect: { attack: 150, variables: { might: 2 }, enemies: [{ hp: 850 }] }

- <<: *flat
  name: '48. A raise cancels one step of a drop'
  hero: { level: 5, skills: [psych-up] }
  actions:
    - *hero
    - { type: stage, variables: { might: -2 } }
    - { type: skill, skill: psych-up }
  expect: { attack: 75 }

- <<: *flat
  name: '48. A stage holds until the fifth round after its last change ends'
  hero: { level: 5, skills: [psych-up] }
  actions:
    - *hero
    - { type: skill, skill: psych-up }
    - { type: defend }
    - { type: skill, skill: psych-up }
    - { type: defend }
    - { type: defend }
    - { type: defend }
    - { type: defend }
  expect: { attack: 150 }

- <<: *flat
  name: '48. Then it clears'
  hero: { level: 5, skills: [psych-up] }
  actions:
    - *hero
    - { type: skill, skill: psych-up }
    - { type: defend }
    - { type: skill, skill: psych-up }
    - { type: defend }
    - { type: defend }
    - { type: defend }
    - { type: defend }
    - { type: defend }
  expect: { attack: 100 }

- <<: *flat
  name: '48. An enemy has stages of its own'
  hero: { level: 5, skills: [cow] }
  actions:
    - *hero
    - { type: stage, who: 1, attack: 40 }
    - { type: skill, skill: cow }
  expect: { hp: 970, attack: 100 }

- <<: *flat
  name: '49. Plain attacks and physical skills are halved, and magic is not'
  hero: { level: 5, skills: [brace] }
  actions:
    - *hero
    - { type: stage, who: 1, attack: 100 }
    - { type: skill, skill: brace }
    - { type: stage, who: 1, intent: hex-bolt }
    - { type: defend }
  expect: { hp: 750 }

- <<: *flat
  name: '49. A physical skill is halved'
  hero: { level: 5, skills: [measured-cut] }
  actions:
    - *hero
    - { type: stage, who: 1, statuses: { bulwark: 1 } }
    - { type: skill, skill: measured-cut }
  expect: { enemies: [{ hp: 800 }] }

- <<: *flat
  name: '50. The gauge gains 50 times the share of HP lost'
  hero: { level: 5, skills: [] }
  actions:
    - *hero
    - { type: stage, who: 1, attack: 300 }
    - { type: defend }
    - { type: defend }
  expect: { hp: 400, variables: { fury: 30 } }

- <<: *flat
  name: '50. A skill costs 60 of it and deals 300%'
  hero: { level: 5, skills: [overdrive] }
  actions:
    - *hero
    - { type: stage, variables: { fury: 70 } }
    - { type: skill, skill: overdrive }
  expect: { variables: { fury: 10 }, enemies: [{ hp: 700 }] }

- <<: *flat
  name: '50. It is refused below 60'
  hero: { level: 5, skills: [overdrive] }
  actions:
    - *hero
    - { type: stage, variables: { fury: 59 } }
    - { type: skill, skill: overdrive }
  expect: { error: { code: cannotPay } }

- <<: *flat
  name: '50. Each battle starts it at 0'
  hero: { level: 5, skills: [] }
  fights: [[straw-man], [straw-man]]
  actions:
    - *hero
    - { type: stage, variables: { fury: 70 } }
    - { type: stage, who: 1, hp: 1 }
    - { type: attack }
  expect: { variables: { fury: 0 }, outcome: ongoing }

- <<: *flat
  name: '51. An enemy’s planned spell becomes a plain attack'
  hero: { level: 5, skills: [hush] }
  actions:
    - *hero
    - { type: stage, who: 1, intent: hex-bolt }
    - { type: skill, skill: hush }
  expect: { hp: 990, held: [] }

- <<: *flat
  name: '51. The hero’s planned spell becomes a plain attack, and costs nothing'
  hero: { level: 5, mp: 50, skills: [hex-bolt] }
  actions:
    - *hero
    - { type: stage, who: 1, speed: 99, intent: hush }
    - { type: skill, skill: hex-bolt }
  expect: { mp: 50, enemies: [{ hp: 900, held: [] }] }

- <<: *flat
  name: '51. A spell is refused for 3 rounds'
  hero: { level: 5, skills: [hex-bolt] }
  actions:
    - *hero
    - { type: stage, who: 1, intent: hush }
    - { type: defend }
    - { type: defend }
    - { type: defend }
    - { type: skill, skill: hex-bolt }
  expect: { rounds: 3, error: { code: barred } }

- <<: *flat
  name: '51. Then it is allowed'
  hero: { level: 5, skills: [hex-bolt] }
  actions:
    - *hero
    - { type: stage, who: 1, intent: hush }
    - { type: defend }
    - { type: defend }
    - { type: defend }
    - { type: defend }
    - { type: skill, skill: hex-bolt }
  expect: { enemies: [{ hp: 800 }] }

- <<: *flat
  name: '52. Stun never lands'
  hero: { level: 5, gear: [{ equipment: warding-bead }] }
  actions:
    - *hero
    - { type: stage, who: 1, intent: skull-rap }
    - { type: defend }
  expect: { held: [] }

- <<: *flat
  name: '52. A roll between 40% and 80% poisons a hero without the bead'
  hero: { level: 5, skills: [] }
  seed: 3
  actions:
    - *hero
    - { type: stage, who: 1, intent: venom-fang }
    - { type: defend }
  expect: { held: [poison] }

- <<: *flat
  name: '52. The same roll fails against the bead'
  hero: { level: 5, gear: [{ equipment: warding-bead }] }
  seed: 3
  actions:
    - *hero
    - { type: stage, who: 1, intent: venom-fang }
    - { type: defend }
  expect: { hp: 990, held: [] }

- <<: *flat
  name: '53. The holder’s skill is replaced by a plain attack on another'
  hero: { level: 5, skills: [addle] }
  fights: [[straw-man, straw-man]]
  actions:
    - *hero
    - { type: stage, who: 1, attack: 70, intent: hex-bolt }
    - { type: skill, skill: addle, target: 1 }
  expect: { hp: 990, held: [], enemies: [{ hp: 1000 }, { hp: 930 }] }

- <<: *flat
  name: '53. It ends after 2 rounds'
  hero: { level: 5, skills: [addle] }
  actions:
    - *hero
    - { type: skill, skill: addle }
    - { type: defend }
    - { type: defend }
  expect: { enemies: [{ held: [] }] }

- <<: *flat
  name: '54. A second attack follows the move, and no third'
  hero: { level: 5, talents: [follow-through] }
  seed: 13
  actions:
    - *hero
    - { type: defend }
  expect: { enemies: [{ hp: 900 }] }

- <<: *flat
  name: '54. Most rounds have none'
  hero: { level: 5, talents: [follow-through] }
  seed: 3
  actions:
    - *hero
    - { type: defend }
  expect: { enemies: [{ hp: 1000 }] }

- <<: *flat
  name: '55. A magical skill lands on its caster, status and all'
  hero: { level: 5, skills: [mirror-veil] }
  actions:
    - *hero
    - { type: stage, who: 1, intent: hex-bolt }
    - { type: skill, skill: mirror-veil }
  expect: { hp: 1000, held: [mirrored], enemies: [{ hp: 980, held: [dazzled] }] }

- <<: *flat
  name: '55. It is never reflected twice'
  hero: { level: 5, skills: [mirror-veil] }
  actions:
    - *hero
    - { type: stage, who: 1, intent: hex-bolt, statuses: { mirrored: 1 } }
    - { type: skill, skill: mirror-veil }
  expect: { hp: 1000, enemies: [{ hp: 980 }] }

- <<: *flat
  name: '55. A plain attack is not reflected'
  hero: { level: 5, skills: [mirror-veil] }
  actions:
    - *hero
    - { type: skill, skill: mirror-veil }
  expect: { hp: 990, enemies: [{ hp: 1000 }] }

- <<: *flat
  name: '56. A sleep skips every turn for at least 3 rounds'
  hero: { level: 5, skills: [cradle-song] }
  actions:
    - *hero
    - { type: skill, skill: cradle-song }
    - { type: defend }
    - { type: defend }
    - { type: defend }
  expect: { hp: 1000 }

- <<: *flat
  name: '56. It is over after 5'
  hero: { level: 5, skills: [cradle-song] }
  actions:
    - *hero
    - { type: skill, skill: cradle-song }
    - { type: defend }
    - { type: defend }
    - { type: defend }
    - { type: defend }
    - { type: defend }
  expect: { enemies: [{ held: [] }] }

- <<: *flat
  name: '56. A loss of HP ends it at once'
  hero: { level: 5, skills: [cradle-song] }
  actions:
    - *hero
    - { type: skill, skill: cradle-song }
    - { type: attack }
  expect: { hp: 990, enemies: [{ hp: 900, held: [] }] }

- <<: *flat
  name: '56. A sleeping hero can only wait'
  hero: { level: 5, skills: [] }
  actions:
    - *hero
    - { type: stage, statuses: { slumber: 1 } }
    - { type: attack }
  expect: { error: { code: barred } }

- <<: *flat
  name: '57. The plain attack hits twice for 60%, as fire, which rain weakens by 15%'
  hero: { level: 5, gear: [{ equipment: ember-knives }] }
  weather: rain
  actions:
    - *hero
    - { type: attack }
  expect: { enemies: [{ hp: 898 }] }

- <<: *flat
  name: '57. Skills are unchanged'
  hero: { level: 5, gear: [{ equipment: ember-knives }], skills: [hex-bolt] }
  weather: rain
  actions:
    - *hero
    - { type: skill, skill: hex-bolt }
  expect: { enemies: [{ hp: 800 }] }

- <<: *flat
  name: '58. A roll between 45% and 50% hits without the status'
  hero: { level: 5, skills: [venom-fang] }
  seed: 46
  actions:
    - *hero
    - { type: skill, skill: venom-fang }
  expect: { enemies: [{ hp: 890, held: [poison] }] }

- <<: *flat
  name: '58. With it, the same roll deals nothing and gives no status'
  hero: { level: 5, skills: [venom-fang] }
  seed: 46
  actions:
    - *hero
    - { type: stage, statuses: { dazzled: 1 } }
    - { type: skill, skill: venom-fang }
  expect: { enemies: [{ hp: 1000, held: [] }] }

- <<: *flat
  name: '58. Magic still lands'
  hero: { level: 5, skills: [hex-bolt] }
  seed: 46
  actions:
    - *hero
    - { type: stage, statuses: { dazzled: 1 } }
    - { type: skill, skill: hex-bolt }
  expect: { enemies: [{ hp: 800 }] }

- <<: *flat
  name: '59. A victory as it usually pays'
  hero: { level: 5, gold: 0 }
  spoils: true
  actions:
    - *hero
    - { type: stage, who: 1, hp: 1 }
    - { type: attack }
  expect: { gold: 45, exp: 48 }

- <<: *flat
  name: '59. The coin doubles its gold and adds half to its experience'
  hero: { level: 5, gold: 0, gear: [{ equipment: lucky-coin }] }
  spoils: true
  actions:
    - *hero
    - { type: stage, who: 1, hp: 1 }
    - { type: attack }
  expect: { gold: 90, exp: 72 }

- <<: *flat
  name: '59. Gold from an effect is unchanged'
  hero: { level: 5, gold: 0, gear: [{ equipment: lucky-coin }], items: { old-purse: 1 } }
  actions:
    - *hero
    - { type: use, item: old-purse }
  expect: { gold: 7 }

- <<: *flat
  name: '60. The ally has 40% of the hero’s HP, and attacks each round for 50%'
  hero: { level: 5, skills: [call-hound] }
  actions:
    - *hero
    - { type: skill, skill: call-hound }
    - { type: stage, who: 1, target: 0 }
    - { type: defend }
    - { type: stage, who: 1, target: 2 }
    - { type: defend }
  expect: { hp: 980, allies: [{ maxHp: 400, hp: 390 }], enemies: [{ hp: 900 }] }

- <<: *flat
  name: '60. The ally’s fall does not lose the battle'
  hero: { level: 5, skills: [call-hound] }
  actions:
    - *hero
    - { type: skill, skill: call-hound }
    - { type: stage, who: 1, attack: 5000, target: 2 }
    - { type: defend }
  expect: { outcome: ongoing, allies: [{ hp: 0 }] }

- <<: *flat
  name: '60. The hero’s fall does'
  hero: { level: 5, skills: [call-hound] }
  actions:
    - *hero
    - { type: skill, skill: call-hound }
    - { type: stage, who: 1, attack: 5000, target: 0 }
    - { type: defend }
  expect: { outcome: defeat }
