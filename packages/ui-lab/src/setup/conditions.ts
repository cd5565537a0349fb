import type { Edit } from '@game/lab';
import type { Experiment } from './experiment.ts';

/** What a result was played under, each part in words. It is out of date once one of them differs. */
export type Conditions = Readonly<
  Partial<Record<'fight' | 'bot' | 'options' | 'packs' | 'edits' | 'seed' | 'runs', string>>
>;

/** `edits` are those that stay in place throughout. */
export function conditionsOf(
  experiment: Experiment,
  edits: readonly Edit[] = experiment.edits,
): Conditions {
  const { fight, recipe, settings, game } = experiment;
  const listed = (parts: string[]): string => parts.sort().join(', ');
  return {
    fight: fight?.name ?? '',
    bot: recipe.bot,
    options: listed(Object.entries(settings.options).map(([name, value]) => `${name} ${value}`)),
    packs: listed(
      game.packs.flatMap(({ stock, id, version }) => (stock ? [] : `${id} ${version}`)),
    ),
    edits: listed(edits.flatMap(({ name, from, to }) => (from === to ? [] : `${name} ${to}`))),
    seed: settings.seed,
  };
}

export function differences(then: Conditions, now: Conditions): (keyof Conditions)[] {
  return (Object.keys(then) as (keyof Conditions)[]).filter((part) => then[part] !== now[part]);
}
