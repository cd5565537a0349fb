// Whom and what an effect is aimed at, and how the built-in effects reach the run.
import type { Definition, Phrase, Text } from '@game/kernel';
import { compilerOf, expressionField, field, keysOf, targetField } from '@game/kernel/engine';
import type { Expression, Field, Shape } from '@game/kernel/engine';
import { PLAYER } from '../content/terms.ts';
import type { Enemy } from '../field/entities.ts';
import type { Context } from '../run/context.ts';
import { VICTIMS, type EffectKind, type RunContext, type Victims, type Words } from './contract.ts';
import { packApi } from './pack-api.ts';

export type Target = Victims | Expression;

export const fighters = targetField(packApi.field.victims(), VICTIMS, 'fighter');
export const pieces = expressionField('piece[]');

/** The built-in effects get the context that the engine made. */
export function inner(run: RunContext): Context {
  return run as Context;
}

const usesRuntime: Field<void, undefined> = {
  optional: true,
  derived: true,
  read: (_input, place) => void compilerOf(place),
};

/** An effect whose use gives the game a runtime. */
export function liveKind<S extends Shape>(kind: EffectKind<S>): EffectKind<S> {
  return { ...kind, fields: { ...kind.fields, usesRuntime } };
}

/** Visits the living fighters that a target stands for, or else the holder. The player is no `enemy`. */
export function eachFighter(
  target: Target | undefined,
  run: RunContext,
  visit: (key: number, enemy: Enemy | undefined) => void,
): void {
  const { site, state } = inner(run);
  if (target === 'target' && site.other === PLAYER) return visit(PLAYER, undefined);
  if (typeof target === 'string')
    return run.each(target, (enemy) => visit(enemy.id, enemy as Enemy));
  for (const key of (target ? keysOf(target.evaluate(run)) : [site.self]) as number[]) {
    const enemy = state.roster.get(key);
    if (key === PLAYER || enemy?.gone === false) visit(key, enemy);
  }
}

export function eachEnemy(target: Target, run: RunContext, visit: (enemy: Enemy) => void): void {
  eachFighter(target, run, (_key, enemy) => enemy && visit(enemy));
}

/** Visits the slots of the pieces that are still there. */
export function eachPiece(
  target: Expression,
  run: RunContext,
  visit: (slot: number) => void,
): void {
  for (const uid of keysOf(target.evaluate(run))) {
    const slot = inner(run).state.bay.find(uid as number);
    if (slot >= 0) visit(slot);
  }
}

export function whom(target: Target, words: Words): Phrase {
  return typeof target === 'string' ? words.victims(target) : target.describe(words);
}

type Named = Definition & { readonly name: Text };

/** One definition by its ID, or any number by an expression. */
export interface Choice<D> {
  all(run: RunContext): readonly D[];
  describe(words: Words): Phrase;
}

export function choiceField<D extends Named>(
  section: 'items' | 'weapons' | 'statuses' | 'enemies',
  kind: string,
): Field<Choice<D>, string> {
  const named = field.map(field.ref<D>(section), (one): Choice<D> => ({
    all: () => [one],
    describe: (words) => words.name(one),
  }));
  const computed = field.map(expressionField(`${kind}[]`), (things): Choice<D> => ({
    all: (run) =>
      keysOf(things.evaluate(run)).flatMap(
        (id) => (run.content[section].find(String(id)) as D | undefined) ?? [],
      ),
    describe: (words) => things.describe(words),
  }));
  return {
    ...field.doc(field.string(), 'An ID, or an expression.'),
    read(input, place) {
      const isExpression =
        typeof input === 'string' &&
        (/[^\p{L}\p{N}_:+-]/u.test(input) || place.locals?.[input] !== undefined);
      return (isExpression ? computed : named).read(input, place);
    },
  };
}
