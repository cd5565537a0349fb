import { isRecord, type Definition, type Json } from '@game/kernel';
import { field, Streams, type Field, type Place, type Shape } from '@game/kernel/engine';
import { savedScript } from '../battle/run-commands.ts';
import { findScript, savedState, saveState } from '../battle/saved-state.ts';
import type {
  ActDefinition,
  Content,
  EnemyDefinition,
  EnemyId,
  EventDefinition,
  EventId,
  RoomDefinition,
  RoomId,
} from '../content/definitions.ts';
import { MAX_ENEMIES, TIERS } from '../content/terms.ts';
import { exits } from './travel.ts';
import { stageOf } from './legality.ts';
import { REMOVAL } from './taking.ts';
import type { Offer, Progress, RunState } from './progress.ts';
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

const count = field.int({ min: 0 });

function idOf<I extends string>(section: string): Field<I> {
  return field.map(field.ref<Definition<I>>(section), ({ id }) => id);
}

const offer: Field<Offer> = {
  read(input, place) {
    const kinds = field.oneOf(['card', 'relic', 'potion', 'removal', 'gold']);
    const kind = kinds.read(isRecord(input) ? input.kind : undefined, place.at('kind'));
    const own: Shape =
      kind === 'removal'
        ? {}
        : kind === 'gold'
          ? { amount: count }
          : { options: field.list(field.ref(`${kind}s`), { min: 1 }) };
    return field
      .object({ kind: kinds, price: count, taken: field.boolean(), ...own })
      .read(input, place) as Offer;
  },
};

function progressField(content: Content): Field<Progress> {
  const fight = {
    enemies: field.list(idOf<EnemyId>('enemies')),
    tier: field.oneOf(TIERS),
    hpBefore: count,
  };
  return field.object({
    won: field.boolean(),
    act: field.ref<ActDefinition>('acts'),
    map: field.list(
      field.list(
        field.object({ room: field.ref<RoomDefinition>('rooms'), next: field.list(count) }),
        { min: 1 },
      ),
      { min: 1 },
    ),
    path: field.list(count),
    boss: field.list(field.ref<EnemyDefinition>('enemies'), { min: 1, max: MAX_ENEMIES }),
    rooms: field.list(idOf<RoomId>('rooms')),
    battles: field.list(
      field.object({ ...fight, floor: count, turns: count, hpAfter: count, won: field.boolean() }),
    ),
    fights: count,
    eventsMet: field.list(idOf<EventId>('events')),
    event: field.optional(field.ref<EventDefinition>('events')),
    fight: field.optional(
      field.object({
        ...fight,
        victory: savedScript((key, place) => findScript(content, key, place)),
      }),
    ),
    story: field.list(field.text()),
    offers: field.list(offer),
    shop: field.boolean(),
    removals: count,
    tables: count,
    actions: count,
  });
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
  const written = field.object({
    run: progressField(content),
    table: savedState(content, 0, [REMOVAL]),
    chance: Streams.field,
  });
  return field.map(written, ({ run: progress, table: battle, chance }, place: Place) => {
    const run = { progress, battle, chance, emit: undefined, revealed: false };
    const problem = flaw(run);
    return problem ? place.refuse(problem, 'The save is damaged; use an earlier one.') : run;
  });
}
