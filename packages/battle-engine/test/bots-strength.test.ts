/** @module-tag slow */
import { Seat, type Bot } from '@game/kernel';
import { expect, it } from 'vitest';
import { apply, block, damage, gain } from '../src/authoring/index.ts';
import {
  battleEngine,
  greedyBot,
  loadContent,
  randomBot,
  searchBot,
  type Battle,
} from '../src/index.ts';
import { card, copies, testPack } from './stage.ts';

const SEEDS = 900;

const offered = [
  card('crack', [damage(8), apply('exposed', 2)], { cost: 2 }),
  card('sap', [damage(7), apply('feeble', 2)], { cost: 1 }),
  card('taint', [apply('venom', 5)], { cost: 1 }),
  card('train', [gain('might', 2)], { cost: 1, type: 'power' }),
  card('step', [block(7), { type: 'draw', count: 1 }], { cost: 1 }),
  card('ram', [damage({ value: 'block' })], { cost: 1 }),
  card('sweep', [damage(6, { target: 'allOpponents' })], { cost: 1 }),
];

const pack = testPack({
  cards: [
    card('hit', [damage(6)], { cost: 1, rarity: 'starter' }),
    card('guard', [block(5)], { cost: 1, rarity: 'starter' }),
    ...offered,
  ],
  enemies: [
    {
      id: 'brawler',
      name: 'Brawler',
      hp: 65,
      tier: 'elite',
      moves: {
        jab: { effects: [damage(4, { times: 2 })] },
        swing: { effects: [damage(13)] },
        breathe: { effects: [block(6), gain('might', 1)] },
      },
      behaviour: [{ type: 'weighted', weights: { jab: 1, swing: 1, breathe: 1 } }],
    },
  ],
});

const start = battleEngine(loadContent([pack])).prepare({
  player: { hp: 42 },
  deck: [...copies(4, 'hit'), ...copies(4, 'guard'), ...offered.map(({ id }) => id)],
  enemies: copies(2, { id: 'brawler' }),
});

function wins(bot: Bot<Battle>): boolean[] {
  return Array.from({ length: SEEDS }, (_, seed) => {
    const battle = start(seed);
    const seat = new Seat<Battle>(battle, seed);
    while (battle.outcome() === 'ongoing') expect(battle.apply(seat.ask(bot)).ok).toBe(true);
    return battle.outcome() === 'victory';
  });
}

/** By how many standard errors one bot is ahead, on the seeds where the two differ. */
function lead(one: boolean[], other: boolean[]): number {
  const ahead = one.filter((won, seed) => won && !other[seed]).length;
  const behind = other.filter((won, seed) => won && !one[seed]).length;
  return (ahead - behind) / Math.sqrt(ahead + behind);
}

it(
  'search wins a hard fight clearly more than greedy, and greedy than random',
  { timeout: 60_000 },
  () => {
    const greedy = wins(greedyBot);
    expect(lead(greedy, wins(randomBot))).toBeGreaterThan(3);
    expect(lead(wins(searchBot), greedy)).toBeGreaterThan(3);
  },
);
