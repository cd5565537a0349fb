import { loadSalu } from '@game/catalog/cards';
import { randomBot } from '@game/battle-engine';
import { check } from '@game/sim';

const setup = { engine: loadSalu().engines.run, options: {}, bot: randomBot };
const { verdict } = await check({
  targets: [{ name: 'Luck alone rarely wins', setup, max: 0.25 }],
  seed: 1,
  budget: 40,
});
console.log(verdict); // → pass
