import type { InstanceData, Text } from '@game/kernel';
import { flag } from '../content/fields.ts';
import { SPANS, type BattleReader, type EffectKind, type Span } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;

/** Keys that start with `~` are forgotten when a battle ends. */
const COUNTER = 'counter';
const BATTLE_COUNTER = '~counter';

export function counterOf(data: InstanceData): number {
  return Number(data[COUNTER] ?? 0) + Number(data[BATTLE_COUNTER] ?? 0);
}

export function readCounter(battle: BattleReader): number {
  return Number(battle.recall(COUNTER) ?? 0) + Number(battle.recall(BATTLE_COUNTER) ?? 0);
}

function keyOf(name: string, per: Span): string {
  return per === 'run' ? name : `~${name}`;
}

/** The number to show on a relic: how far an `every` has come, or its counter. */
export function shownCount(data: InstanceData): number | undefined {
  const count = data.every ?? data['~every'] ?? (counterOf(data) || undefined);
  return typeof count === 'number' ? count : undefined;
}

const WITHIN: Readonly<Record<Span, Text>> = {
  turn: { en: ' in a turn', zh: '一回合内' },
  battle: { en: ' in a battle', zh: '一场战斗中' },
  run: '',
};

const ONCE: Readonly<Record<Span, Text>> = {
  turn: { en: '{then} (once a turn)', zh: '{then}（每回合限一次）' },
  battle: { en: '{then} (once a battle)', zh: '{then}（每场战斗限一次）' },
  run: { en: '{then} (only once)', zh: '{then}（仅限一次）' },
};

function ordinal(n: number): string {
  const suffix = n % 100 >= 11 && n % 100 <= 13 ? 'th' : (['th', 'st', 'nd', 'rd'][n % 10] ?? 'th');
  return `${n}${suffix}`;
}

export const countingEffects: Readonly<Record<string, EffectKind>> = {
  every: effectKind({
    fields: {
      n: field.int({ min: 2 }),
      per: field.orElse(field.oneOf(SPANS), 'run'),
      effects: field.effects(),
    },
    run({ n, per, effects }, battle) {
      const key = keyOf('every', per);
      const stale = per === 'turn' && battle.recall('~everyTurn') !== battle.turn;
      const count = (stale ? 0 : Number(battle.recall(key) ?? 0)) + 1;
      if (stale) battle.remember('~everyTurn', battle.turn);
      battle.remember(key, count >= n ? 0 : count);
      if (count >= n) battle.run(effects);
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
      const stamp = per === 'turn' ? battle.turn : true;
      if (battle.recall(keyOf('once', per)) === stamp) return;
      battle.remember(keyOf('once', per), stamp);
      battle.run(effects);
    },
    describe: ({ per, effects }, words) => words.say(ONCE[per], { then: words.effects(effects) }),
  }),
  count: effectKind({
    fields: { by: field.amount(), lasting: flag },
    run({ by, lasting }, battle) {
      const key = lasting ? COUNTER : BATTLE_COUNTER;
      battle.remember(key, Number(battle.recall(key) ?? 0) + battle.number(by));
    },
    describe({ by, lasting }, words) {
      const { negative, size } = words.signed(by);
      const slots = {
        n: words.number(size),
        span: words.say(
          lasting ? { en: 'for good', zh: '永久' } : { en: 'this battle', zh: '在本场战斗中' },
        ),
      };
      if (words.source?.section === 'cards') {
        return negative
          ? words.say(
              { en: 'this card weakens by {n} {span}', zh: '此牌的数值{span}减少{n}' },
              slots,
            )
          : words.say(
              { en: 'this card grows by {n} {span}', zh: '此牌的数值{span}增加{n}' },
              slots,
            );
      }
      return negative
        ? words.say({ en: 'lower its count by {n}', zh: '计数减少{n}' }, slots)
        : words.say({ en: 'raise its count by {n}', zh: '计数增加{n}' }, slots);
    },
  }),
};
