// The compiler runs this test, in `npm run typecheck`: right packs compile, and wrong ones do not.
import type * as cards from '@game/battle-engine/authoring';
import type * as defense from '@game/realtime-defense/authoring';
import type * as rpg from '@game/rpg-engine/authoring';

const card = { id: 'a', name: 'A', type: 'attack', cost: 1 } as const;

export const someCards: cards.CardData[] = [
  { ...card, cost: 'X', upgrade: { effects: [{ type: 'mod:zap', volts: 3 }] } },
  // @ts-expect-error A required field is missing.
  { id: 'a', name: 'A', type: 'attack' },
  // @ts-expect-error A field is misspelt.
  { ...card, exhuast: true },
  // @ts-expect-error That is none of the choices.
  { ...card, rarity: 'mythic' },
  // @ts-expect-error An upgrade's fields are checked too.
  { ...card, upgrade: { cost: 'Y' } },
  // @ts-expect-error Loading works this one out.
  { ...card, needsTarget: true },
];

export const cardEffects: cards.Effect[] = [
  { type: 'damage', amount: { value: 'cards', in: 'draw', times: 2 } },
  // @ts-expect-error There is no such effect.
  { type: 'hael', amount: 1 },
  // @ts-expect-error The field belongs to another effect.
  { type: 'heal', amount: 1, stacks: 2 },
  // @ts-expect-error There is no such value.
  { type: 'heal', amount: { value: 'luck' } },
  // @ts-expect-error A bound belongs in a condition.
  { type: 'heal', amount: { value: 'hp', atLeast: 1 } },
  // @ts-expect-error Nested effects are checked.
  { type: 'if', when: { value: 'hp' }, effects: [{ type: 'draw' }] },
  // @ts-expect-error The card game never had this name.
  { type: 'heal', amount: 1, to: 'self' },
];

export const enemies: cards.EnemyData[] = [
  { id: 'a', name: 'A', hp: { min: 1, max: 2 }, moves: {}, modifiers: [{ of: 'healing', add: 1 }] },
  // @ts-expect-error A modifier names a stat or a variable.
  { id: 'a', name: 'A', hp: 1, moves: {}, modifiers: [{ add: 1 }] },
  // @ts-expect-error A modifier adds or multiplies.
  { id: 'a', name: 'A', hp: 1, moves: {}, modifiers: [{ of: 'healing' }] },
  // @ts-expect-error A cycle has moves.
  { id: 'a', name: 'A', hp: 1, moves: {}, behaviour: [{ type: 'cycle' }] },
];

export const defenseEffects: defense.Effect[] = [
  { type: 'damage', amount: 1, target: 'all' },
  { type: 'damage', amount: 1, to: 'all' },
  // @ts-expect-error It needs one of those two.
  { type: 'damage', amount: 1 },
];

export const abilities: defense.Ability[] = [
  { type: 'hop', every: 2 },
  // @ts-expect-error Every ability says how often.
  { type: 'hop' },
];

export const saga: rpg.Pack = {
  format: 1,
  id: 'a',
  version: '1.0.0',
  game: 'rpg',
  statuses: [
    { id: 'a', name: 'A', harmful: true },
    {
      id: 'b',
      name: 'B',
      hooks: [{ on: 'kill', effects: [{ type: 'chance', percent: 5, then: [] }] }],
    },
    // @ts-expect-error This game takes no new triggers.
    { id: 'c', name: 'C', hooks: [{ on: 'sneeze', effects: [] }] },
  ],
};

export const mixed: rpg.Pack = {
  ...saga,
  // @ts-expect-error The section is another game's.
  cards: [],
};

export const goals: rpg.GoalData[] = [
  { defeat: 'crab', count: 2 },
  // @ts-expect-error A goal asks for something.
  { count: 2 },
];
