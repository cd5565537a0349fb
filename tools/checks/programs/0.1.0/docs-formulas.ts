import { classic, createBalance } from '@game/balance';

const balance = createBalance(classic);
console.log(balance.playerStats(5, 'ocean', { attack: 10 }).attack); // → 45
console.log(balance.enemyStats(4, 'ocean', 'normal').hp); // → 126

const win = { baseExp: 70, difficultyModifier: 0.5, playerLevel: 3, enemyLevel: 5 };
console.log(balance.battleExp(win)); // → 126
console.log(balance.breakthrough('land').stones); // → 500

const iceArrow = {
  attacker: { attack: 35 },
  defender: { defense: 12, element: 'fire' },
  skill: { damageRatio: 1.3, element: 'water' },
  environment: { weather: 'rain' },
};
console.log(balance.damage(iceArrow, { next: () => 0.5 }).finalDamage); // → 60

const hero = { hp: 280, attack: 55, defense: 32, speed: 68, critRate: 0.05, critDamage: 1.5 };
const { winChance, meanRounds } = balance.duelOdds(hero, { ...hero, hp: 286 });
console.log(winChance.toFixed(4), meanRounds.toFixed(2)); // → 0.7470 6.96

import { auditSheet } from '@game/balance/audit';

const rows = [
  ['Lv', 'Type', 'ATK'],
  [4, 'normal', 20],
];
console.log(JSON.stringify(auditSheet(balance, rows).differences)); // → [{"row":2,"column":"ATK","sheet":20,"formula":19}]
