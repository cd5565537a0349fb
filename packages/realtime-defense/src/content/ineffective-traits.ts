// Finds the hooks and modifiers of items and characters that can never act.
import type { Amount, Condition, Place, Script, Trait, Use } from '@game/kernel/engine';
import type { RunContext, Victims } from '../effects/contract.ts';
import { effectKinds } from '../effects/effects.ts';
import type { TRIGGERS } from '../effects/triggers.ts';
import { valueKinds } from '../effects/values.ts';

/** What an effect may need of the moment at which it runs. */
const NEEDS = {
  enemies: ['the field is empty', 'Use a trigger that comes during a wave, such as "pulse".'],
  target: ['no enemy set it off', 'Use "front" or "all".'],
  livingTarget: ['that enemy is dead', 'Use "nearby" or "lane".'],
  cooldowns: ['every cooldown starts afresh with the next wave', 'Use "waveStart".'],
  wave: ['the wave is over', 'Use "waveStart", or remove "until".'],
} as const;

type Need = keyof typeof NEEDS;

const IN_A_WAVE = ['enemies', 'cooldowns', 'wave'] as const;

/** What each of these triggers can give. Any other may give anything. */
const GIVES: Readonly<Record<keyof typeof TRIGGERS, readonly (Need | 'amount')[]>> = {
  waveStart: ['cooldowns', 'wave'],
  waveEnd: [],
  pulse: IN_A_WAVE,
  enemyKilled: [...IN_A_WAVE, 'amount', 'target'],
  critHit: [...IN_A_WAVE, 'amount', 'target', 'livingTarget'],
  damageTaken: [...IN_A_WAVE, 'amount', 'target', 'livingTarget'],
  skillUsed: [...IN_A_WAVE, 'amount', 'target', 'livingTarget'],
  levelUp: IN_A_WAVE,
  merged: IN_A_WAVE,
  // What it gives for a wave counts in the next one.
  rerolled: ['wave'],
};

const VICTIMS_NEED: Readonly<Record<Victims, readonly Need[]>> = {
  target: ['enemies', 'target', 'livingTarget'],
  nearby: ['enemies', 'target'],
  lane: ['enemies', 'target'],
  front: ['enemies'],
  all: ['enemies'],
};

type Range = readonly [min: number, max: number];

/** The least and most of the built-in values that have bounds. */
const RANGES = new Map<unknown, Range>([
  [valueKinds.pieces, [0, Infinity]],
  [valueKinds.emptyCells, [0, Infinity]],
  [valueKinds.wave, [1, Infinity]],
  [valueKinds.level, [1, Infinity]],
  [valueKinds.gold, [0, Infinity]],
  [valueKinds.hp, [0, Infinity]],
  [valueKinds.maxHp, [1, Infinity]],
  [valueKinds.missingHp, [0, Infinity]],
  [valueKinds.hpPercent, [1, 100]],
  [valueKinds.amount, [0, Infinity]],
]);

function rangeOf({ kind }: Use<unknown>): Range {
  return RANGES.get(kind) ?? [-Infinity, Infinity];
}

function gives(trigger: string, need: Need | 'amount'): boolean {
  return GIVES[trigger as keyof typeof GIVES]?.includes(need) ?? true;
}

function checkValue(value: Use<unknown> | undefined, trigger: string, place: Place): void {
  if (value?.kind === valueKinds.amount && !gives(trigger, 'amount'))
    place.ineffective(
      `The value "amount" is always 0 on "${trigger}".`,
      'Only "enemyKilled", "critHit", "damageTaken" and "skillUsed" have an amount.',
    );
}

function checkCondition(when: Condition<RunContext>, place: Place): void {
  for (const { value } of when) {
    // Tests of one value must all hold at once.
    const same = when.filter((test) =>
      ['value', 'stat', 'class'].every((key) => test.value.params[key] === value.params[key]),
    );
    const [least, most] = rangeOf(value);
    const min = Math.max(least, ...same.map((test) => test.min));
    const max = Math.min(most, ...same.map((test) => test.max));
    if (min > max && Object.values(valueKinds).includes(value.kind as never))
      place.ineffective(
        `This never holds: "${String(value.params.value)}" cannot be within these bounds.`,
        'Change the bounds.',
      );
  }
}

function checkHookCondition(when: Condition, trigger: string, place: Place): void {
  checkCondition(when, place);
  for (const { value } of when) checkValue(value, trigger, place);
}

/** Only gold and stats can be lowered, and gold comes in whole coins. */
function isNothing(type: string, { value, times, plus }: Amount<RunContext>): boolean {
  if (!value) return type === 'gold' && plus !== 0 && Math.abs(plus) < 1;
  if (type === 'gold' || type === 'stat' || times === 0) return false;
  return rangeOf(value).every((bound) => bound * times + plus < 1);
}

function checkEffects({ steps }: Script<RunContext>, trigger: string, list: Place): void {
  for (const { name, kind, params } of steps) {
    const type = params.type as string;
    // A code pack's effect may do anything.
    if (kind === undefined || kind !== effectKinds[type as keyof typeof effectKinds]) continue;
    const place = list.at(Number(name));
    const victims = typeof params.target === 'string' ? (params.target as Victims) : undefined;
    const needs: Need[] = [...(victims ? VICTIMS_NEED[victims] : [])];
    if (type === 'recharge') needs.push('cooldowns');
    if (params.until === 'waveEnd') needs.push('wave');
    const lacking = needs.find((need) => !gives(trigger, need));
    if (lacking) {
      const [why, fix] = NEEDS[lacking];
      const aim = victims ? ` to "${victims}"` : '';
      place.ineffective(`"${type}"${aim} does nothing on "${trigger}": ${why}.`, fix);
    }
    const amount = params.amount as Amount<RunContext> | undefined;
    checkValue(amount?.value, trigger, place.at('amount'));
    if (amount && isNothing(type, amount))
      place.at('amount').ineffective(`This "${type}" never comes to 1 or more.`, 'Raise it.');
    if (params.when) checkHookCondition(params.when as Condition, trigger, place.at('when'));
    checkValue((params.times as Amount | undefined)?.value, trigger, place.at('times'));
    // What a grant or a delay runs comes at another moment.
    const moment = params.rules ? '' : trigger;
    for (const key of ['effects', 'otherwise'])
      if (params[key]) checkEffects(params[key] as Script, moment, place.at(key));
  }
}

export function checkTrait(trait: Trait, place: Place): void {
  for (const [index, { when }] of trait.modifiers.entries())
    checkCondition(when, place.at('modifiers', index, 'when'));
  for (const [index, { on, when, script }] of trait.hooks.entries()) {
    const hook = place.at('hooks', index);
    checkHookCondition(when, on.id, hook.at('when'));
    checkEffects(script, on.id, hook.at('effects'));
  }
}
