import type { Edit } from '@game/lab';
import type { Study } from './study.ts';

/** What a result was played under, each part in words. It is out of date once one of them differs. */
export type Conditions = Readonly<
  Partial<Record<'fight' | 'bot' | 'options' | 'packs' | 'edits' | 'seed' | 'runs', string>>
>;

/** `edits` are those that stay in place throughout. */
export function conditionsOf(study: Study, edits: readonly Edit[] = study.edits): Conditions {
  const { fight, play, bench, game } = study;
  const listed = (parts: string[]): string => parts.sort().join(', ');
  return {
    fight: fight?.name ?? '',
    bot: play.bot,
    options: listed(Object.entries(bench.options).map(([name, value]) => `${name} ${value}`)),
    packs: listed(
      game.packs.flatMap(({ stock, id, version }) => (stock ? [] : `${id} ${version}`)),
    ),
    edits: listed(edits.flatMap(({ name, from, to }) => (from === to ? [] : `${name} ${to}`))),
    seed: bench.seed,
  };
}

export function differences(then: Conditions, now: Conditions): (keyof Conditions)[] {
  return (Object.keys(then) as (keyof Conditions)[]).filter((part) => then[part] !== now[part]);
}
