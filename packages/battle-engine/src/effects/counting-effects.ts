import {
  flagField as flag,
  type Counted,
  type Datum,
  type InstanceData,
  type Span,
} from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import type { BattleContext, BattleReader } from './contract.ts';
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

/** What a `once` remembers after it has run. */
function stampOf(per: Span, battle: BattleReader): Datum {
  return per === 'turn' ? battle.turn : true;
}

/** Each copy of a definition keeps one count for `once`, and one for `every`. */
export function timesCounted({ per, n }: Counted, battle: BattleReader): number {
  if (n === undefined) return Number(battle.recall(keyOf('once', per)) === stampOf(per, battle));
  if (per === 'turn' && battle.recall(EVERY_TURN) !== battle.turn) return 0;
  // A pack may have lowered `n` since a save.
  return Math.min(n - 1, numberIn(battle.recall(keyOf('every', per))));
}

export function countTime(effect: Counted, battle: BattleContext): void {
  const { per, n } = effect;
  if (n === undefined) return battle.remember(keyOf('once', per), stampOf(per, battle));
  const count = timesCounted(effect, battle) + 1;
  if (per === 'turn') battle.remember(EVERY_TURN, battle.turn);
  battle.remember(keyOf('every', per), count % n);
}

/** The number to show on a relic: how far an `every` has come, or its counter. `turn` lets an earlier turn's count lapse. */
export function shownCount(data: InstanceData, turn?: number): number | undefined {
  if (turn !== undefined && (data[EVERY_TURN] ?? turn) !== turn) return 0;
  const count = data.every ?? data['~every'] ?? (counterOf(data) || undefined);
  return typeof count === 'number' ? count : undefined;
}

export const countingEffects = {
  count: effectKind({
    doc: "Adds to this copy's `counter` value.",
    fields: { by: field.amount(), lasting: field.doc(flag, 'Whether it outlasts the battle.') },
    run({ by, lasting }, battle) {
      const key = lasting ? COUNTER : BATTLE_COUNTER;
      battle.remember(key, numberIn(battle.recall(key)) + battle.number(by));
    },
    describe({ by, lasting }, words) {
      const { negative, size } = words.signed(by);
      const slots = {
        n: words.number(size),
        card: words.card(),
        span: words.say(lasting ? m.countingEffects.forGood : m.countingEffects.thisBattle),
      };
      if (words.source?.section === 'cards') {
        return negative
          ? words.say(m.countingEffects.weakensBy, slots)
          : words.say(m.countingEffects.growsBy, slots);
      }
      return negative
        ? words.say(m.countingEffects.lowerCountBy, slots)
        : words.say(m.countingEffects.raiseCountBy, slots);
    },
  }),
};
