import { isRecord, type Definition } from '@game/kernel';
import { weakMemo, type Registries } from '@game/kernel/engine';
import type { Effects, Sections } from './definitions.ts';

/** An effect as it was read, with its `type`. */
type Written = Effects['steps'][number]['params'];

/** They repeat what the fields of their effect hold. */
const isGrantRules = (part: object): boolean => 'key' in part && 'lasts' in part;

/** The outermost lists of effects in a part of a definition. It stops at other definitions. */
export function scriptsIn(part: unknown): Effects[] {
  if (Array.isArray(part)) return part.flatMap(scriptsIn);
  if (!isRecord(part) || 'section' in part || 'kind' in part || isGrantRules(part)) return [];
  return Array.isArray(part.steps) ? [part as unknown as Effects] : scriptsIn(Object.values(part));
}

/** Every effect in a part of a definition, however deeply nested. */
export function effectsIn(part: unknown): Written[] {
  return scriptsIn(part).flatMap(({ steps }) =>
    steps.flatMap(({ params }) => [params, ...effectsIn(Object.values(params))]),
  );
}

/** Every effect of the content, each with the definition that it is written in. */
export function allEffects(content: Registries<Sections>): (readonly [Definition, Written])[] {
  const { statuses, passives, skills, items, dungeons, quests, adventures, variables } = content;
  return [statuses, passives, skills, items, dungeons, quests, adventures, variables]
    .flatMap(({ all }): readonly Definition[] => all)
    .flatMap((user) => effectsIn(Object.values(user)).map((effect) => [user, effect] as const));
}

/** The definitions that an effect's fields name, with those of the effects within it. */
export function definitionsIn(part: unknown): Definition[] {
  if (Array.isArray(part)) return part.flatMap(definitionsIn);
  if (!isRecord(part)) return [];
  if ('section' in part) return [part as unknown as Definition];
  if ('kind' in part || isGrantRules(part)) return [];
  const { steps } = part as Partial<Effects>;
  return definitionsIn(
    Array.isArray(steps)
      ? steps.map(({ params }: Effects['steps'][number]) => params)
      : Object.values(part),
  );
}

/** The IDs of the items and passives that a part of a definition can give the hero. */
export const grantsOf = weakMemo((part: object) => {
  const gifts = effectsIn(part).filter(({ type }) => type === 'item' || type === 'awaken');
  return new Set(gifts.flatMap(definitionsIn).map(({ id }) => id));
});
