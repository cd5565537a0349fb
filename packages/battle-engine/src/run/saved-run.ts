import type { Json } from '@game/kernel';
import { DAMAGED, field, Streams, type Field, type Place } from '@game/kernel/engine';
import { savedScript } from '../battle/run-commands.ts';
import { findScript, savedState, saveState } from '../battle/saved-state.ts';
import type { Content } from '../content/definitions.ts';
import { exits } from './travel.ts';
import { stageOf } from './legality.ts';
import { REMOVAL } from './taking.ts';
import { fightFields, progressFields, type RunState } from './progress.ts';
import { mapView, offerView } from './view.ts';

export function saveRun({ progress, battle, chance }: RunState): Json {
  const { act, map, boss, event, fight, offers } = progress;
  return {
    run: {
      ...progress,
      act: act.id,
      map: mapView(map),
      boss: boss.map(({ id }) => id),
      event: event?.id,
      fight: fight && { ...fight, victory: fight.victory?.key },
      offers: offers.map(offerView),
    },
    table: saveState(battle),
    chance: chance.save(),
  };
}

/** What would leave the run unable to go on, if anything. */
function flaw(run: RunState): string | undefined {
  const { progress, battle } = run;
  const { map, path, fight } = progress;
  const leadsOn = map.every((row, index) =>
    row.every(
      ({ next }) =>
        (index === map.length - 1 || next.length > 0) &&
        next.every((column) => map[index + 1]?.[column]),
    ),
  );
  if (!leadsOn || path.some((column, row) => !map[row]?.[column]))
    return 'The map has a path that leads nowhere.';
  if (!battle.resources.character) return 'The run has no character.';
  const stage = stageOf(run);
  if (stage === 'over') return undefined;
  if (battle.outcome !== 'ongoing' || battle.isBetweenBattles !== (fight === undefined))
    return 'The battle does not fit the run.';
  return stage === 'map' && exits(progress).length === 0 ? 'No path leads on.' : undefined;
}

/** Reads what `saveRun` wrote. */
export function savedRun(content: Content): Field<RunState> {
  const victory = savedScript((key, place) => findScript(content, key, place));
  const fight = field.optional(field.object({ ...fightFields, victory }));
  const written = field.object({
    run: field.object({ ...progressFields, fight }),
    table: savedState(content, 0, [REMOVAL]),
    chance: Streams.field,
  });
  return field.map(written, ({ run: progress, table: battle, chance }, place: Place) => {
    const run = { progress, battle, chance, emit: undefined, revealed: false };
    const problem = flaw(run);
    return problem ? place.refuse(problem, DAMAGED) : run;
  });
}
