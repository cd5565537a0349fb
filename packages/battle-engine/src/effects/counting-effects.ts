import type { Text } from '@game/kernel';
import type { Datum, InstanceData } from '@game/kernel/engine';
import { flag } from '../content/fields.ts';
import { ordinal } from '../text/amounts.ts';
import { WITHIN } from '../text/glossary.ts';
import { SPANS, type BattleReader, type EffectKind, type Span } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;

/** Keys that start with `~` are forgotten when a battle ends. */
const COUNTER = 'counter';
const BATTLE_COUNTER = '~counter';
const EVERY_TURN = '~everyTurn';

/** A host or a save may have put anything under a key. */
function numberIn(datum: Datum | undefined): number {
  return typeof datum === 'number' ? datum : 0;
}

export function counterOf(data: InstanceData): number {
  return numberIn(data[COUNTER]) + numberIn(data[BATTLE_COUNTER]);
}

export function withCounter(count: number): InstanceData {
  return Object.freeze({ [BATTLE_COUNTER]: count });
}

export function readCounter(battle: BattleReader): number {
  return numberIn(battle.recall(COUNTER)) + numberIn(battle.recall(BATTLE_COUNTER));
}

/** Spelt out, since a key that is joined at run time is slow to look up. */
function keyOf(name: 'every' | 'once', per: Span): string {
  if (per === 'run') return name;
  return name === 'once' ? '~once' : '~every';
}

/** How far an `every` has come. */
function timesSoFar(per: Span, battle: BattleReader): number {
  const stale = per === 'turn' && battle.recall(EVERY_TURN) !== battle.turn;
  return stale ? 0 : numberIn(battle.recall(keyOf('every', per)));
}

/** What a `once` remembers after it has run. */
function stampOf(per: Span, battle: BattleReader): Datum {
  return per === 'turn' ? battle.turn : true;
}

/** The number to show on a relic: how far an `every` has come, or its counter. `turn` lets an earlier turn's count lapse. */
export function shownCount(data: InstanceData, turn?: number): number | undefined {
  if (turn !== undefined && (data[EVERY_TURN] ?? turn) !== turn) return 0;
  const count = data.every ?? data['~every'] ?? (counterOf(data) || undefined);
  return typeof count === 'number' ? count : undefined;
}

const ONCE: Readonly<Record<Span, Text>> = {
  turn: { en: '{then} (once a turn)', zh: '{then}（每回合限一次）' },
  battle: { en: '{then} (once a battle)', zh: '{then}（每场战斗限一次）' },
  run: { en: '{then} (only once)', zh: '{then}（仅限一次）' },
};

export const countingEffects: Readonly<Record<string, EffectKind>> = {
  every: effectKind({
    fields: {
      n: field.int({ min: 2 }),
      per: field.orElse(field.oneOf(SPANS), 'run'),
      effects: field.effects(),
    },
    run({ n, per, effects }, battle) {
      const count = timesSoFar(per, battle) + 1;
      if (per === 'turn') battle.remember(EVERY_TURN, battle.turn);
      battle.remember(keyOf('every', per), count >= n ? 0 : count);
      if (count >= n) battle.run(effects);
    },
    forecast({ n, per, effects }, battle, forecast) {
      if (timesSoFar(per, battle) + 1 >= n) forecast.include(effects);
    },
    describe: ({ n, per, effects }, words) =>
      words.say(
        { en: 'every {nth} time{within}, {then}', zh: '{within}每累计{n}次，{then}' },
        { n, nth: ordinal(n), within: words.say(WITHIN[per]), then: words.effects(effects) },
      ),
  }),
  once: effectKind({
    fields: { per: field.orElse(field.oneOf(SPANS), 'battle'), effects: field.effects() },
    run({ per, effects }, battle) {
      const stamp = stampOf(per, battle);
      if (battle.recall(keyOf('once', per)) === stamp) return;
      battle.remember(keyOf('once', per), stamp);
      battle.run(effects);
    },
    forecast({ per, effects }, battle, forecast) {
      if (battle.recall(keyOf('once', per)) !== stampOf(per, battle)) forecast.include(effects);
    },
    describe: ({ per, effects }, words) => words.say(ONCE[per], { then: words.effects(effects) }),
  }),
  count: effectKind({
    fields: { by: field.amount(), lasting: flag },
    run({ by, lasting }, battle) {
      const key = lasting ? COUNTER : BATTLE_COUNTER;
      battle.remember(key, numberIn(battle.recall(key)) + battle.number(by));
    },
    describe({ by, lasting }, words) {
      const { negative, size } = words.signed(by);
      const slots = {
        n: words.number(size),
        card: words.card(),
        span: words.say(
          lasting ? { en: 'for good', zh: '永久' } : { en: 'this battle', zh: '在本场战斗中' },
        ),
      };
      if (words.source?.section === 'cards') {
        return negative
          ? words.say({ en: '{card} weakens by {n} {span}', zh: '{card}数值{span}减少{n}' }, slots)
          : words.say({ en: '{card} grows by {n} {span}', zh: '{card}数值{span}增加{n}' }, slots);
      }
      return negative
        ? words.say({ en: 'lower its count by {n}', zh: '计数减少{n}' }, slots)
        : words.say({ en: 'raise its count by {n}', zh: '计数增加{n}' }, slots);
    },
  }),
};
