import { createBalance } from '@game/balance';

const gentle = createBalance('classic', { enemy: { hp: 0.5 } });
console.log(gentle.enemyStats(4).hp); // → 90
