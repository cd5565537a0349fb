import { expect, test } from 'vitest';
import { damage, type Effect } from '../src/authoring/index.ts';
import { battleEngine } from '../src/index.ts';
import { card, stage, type Staging } from './stage.ts';

const scripted: Effect[] = [{ type: 'damage', amount: '2 + count(hand)' }];
const pack = {
  cards: [card('trick', scripted, { rarity: 'common', character: 'juggler' })],
  characters: ['juggler', 'porter'].map((id) => ({ id, name: id, deck: ['blank'] })),
};

const hasRuntime = (staging: Staging) =>
  'runtime' in
  (stage({ pack, draw: ['it'], it: [damage(1)], ...staging }).battle.serialize() as object);

test("one character's expressions give no runtime to another's battles", () => {
  expect(hasRuntime({ player: { character: 'juggler' } })).toBe(true);
  expect(hasRuntime({ player: { character: 'porter' } })).toBe(false);
  expect(hasRuntime({})).toBe(false);
});

test('a battle that holds what needs a runtime has one, and so has its save from before that', () => {
  const fight = stage({ pack, draw: ['trick'], player: { character: 'porter' } });
  const { runtime, ...earlier } = fight.battle.serialize() as { runtime: object };
  expect(runtime).toBeDefined();
  expect(battleEngine(fight.content).restore(earlier).serialize()).toEqual(
    fight.battle.serialize(),
  );
});

test.each<Effect>([
  { type: 'addCard', card: 'trick' },
  { type: 'addCard', pool: 'all' },
  { type: 'discover', pool: 'all' },
])('so has one in which %o can bring it', (effect) => {
  expect(hasRuntime({ it: [effect], player: { character: 'porter' } })).toBe(true);
});

test.each<Effect>([
  { type: 'addCard' },
  { type: 'discover' },
  { type: 'gainCard' },
  { type: 'gainRelic' },
  { type: 'gainPotion' },
  { type: 'chooseCards', from: 'hand', effects: [{ type: 'transformCard' }] },
])("without a character, %o draws from everyone's pools", (effect) => {
  expect(hasRuntime({ it: [effect] })).toBe(true);
});
