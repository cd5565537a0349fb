id: embers
realms:
  peak: { lastLevel: 20, coefficient: 3, breakthrough: { stones: 40, battles: 12 } }
  valley: { name: Valley, lastLevel: 4, coefficient: 1 }
player:
  maxHp: { polynomial: [40, 6, 0.5], scaled: true }
  maxMp: { table: [10, 12, 15] }
  attack: { power: 0.75, times: 4, scaled: true }
  defense: { byRealm: { valley: 2 }, otherwise: { polynomial: [0, 1] } }
  speed: 10
  critRate: 0.1
  critDamage: 2
expToNextLevel: { power: 2.25, times: 10 }
enemyTypes:
  grunt: { hp: 1, attack: 1, defense: 1, reward: 1 }
  wyrm: { name: { en: Great Wyrm, zh: 巨龙 }, hp: 10, attack: 2, defense: 5, reward: 4 }
damage: { defenseConstant: 20, defending: 2, spread: 0, minimum: 0 }
elements:
  ember: { frost: 2 }
  frost: { ember: 0.5 }
environment:
  weather:
    ashfall: { ember: 50 }
