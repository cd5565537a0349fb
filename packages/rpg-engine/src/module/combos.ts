// The town, for the search for loops of gold.
import type { ComboReport, ComboRequest, Definition } from '@game/kernel';
import { ComboSearch, field, searchShops } from '@game/kernel/engine';
import type { LoopMove, ShopTrial } from '@game/kernel/engine';
import { HERO } from '../battle/fighter.ts';
import type { Content } from '../content/definitions.ts';
import { placedGear } from '../hero/stats.ts';
import type { SagaAction } from '../saga/actions.ts';
import { LiveSaga } from '../saga/game.ts';
import { resolve } from '../saga/perform.ts';
import type { SagaState } from '../saga/state.ts';
import { fightsField, prepareSkirmish, skirmishFields } from '../skirmish/skirmish.ts';

type Move = LoopMove<SagaAction>;

const MOST_ACTIONS = 200_000;
const GOLD = 100_000;
const DEPTH = 4;

const inTown = field.map(
  field.object({ ...skirmishFields, fights: field.orElse(fightsField(0), []) }),
  (read, place) => ({ read, place }),
);

const move = (action: SagaAction): Move => ({ action, name: action.type, written: action });

/** Resting, and putting on and taking off what is held. */
function services({ progress }: SagaState): Move[] {
  const change = (action: SagaAction, equipment: string): Move => ({
    action,
    name: `${action.type} ${equipment}`,
    written: { type: action.type, equipment },
  });
  return [
    move({ type: 'rest' }),
    ...progress.bag.map(({ uid, equipment }) => change({ type: 'equip', uid }, equipment)),
    ...placedGear(progress.worn).map(([slot, { equipment }]) =>
      change({ type: 'unequip', slot }, equipment),
    ),
  ];
}

/** HP and MP are no cost, since a rest is free. */
function resourcesOf({ progress, runtime }: SagaState): Record<string, number> {
  const held: Record<string, number> = { gold: progress.gold, ...progress.items };
  for (const { id, value = 0, grant } of runtime?.badges('fighter', HERO, true) ?? [])
    if (!grant) held[id] = value;
  return held;
}

/** A town in which one potion is traded. Without one, its other services are used. */
function open(
  content: Content,
  held: readonly Definition[],
  potion: Definition | undefined,
): ShopTrial<LiveSaga> | undefined {
  const ids = (section: string): string[] =>
    held.filter((each) => each.section === section).map(({ id }) => id);
  const talents = ids('passives');
  if (new Set(talents).size < talents.length) return undefined;
  const level = (potion && content.items.get(potion.id).level) ?? 1;
  const options = { hero: { level, gold: GOLD, talents, gear: ids('equipment') } };
  const { read, place } = content.read(inTown, options);
  const game = new LiveSaga(prepareSkirmish(content, read, place)(0));
  resolve(game.state);
  const trades = (['buy', 'sell', 'use'] as const).flatMap((type) =>
    potion ? move({ type, item: potion.id }) : [],
  );
  return {
    game,
    depth: DEPTH,
    moves: ({ state }) => (state.battle ? [] : potion ? trades : services(state)),
    resources: ({ state }) => resourcesOf(state),
    key: ({ state }) => state.progress.bag.map(({ uid }) => uid).join(),
    scenario: (actions, { state }) => ({
      game: 'rpg',
      ...options,
      actions,
      expect: { gold: state.progress.gold },
    }),
  };
}

/** A pack's loops of gold: potions that sell or pay above their price, and services that pay. */
export function findCombos(content: Content, request: ComboRequest): ComboReport {
  const search = new ComboSearch(content, request, MOST_ACTIONS);
  const potions = content.items.all.filter(
    ({ kind, level }) => kind === 'potion' && level !== undefined,
  );
  const gear = content.equipment.all.filter(({ perk }) => perk);
  searchShops(search, {
    holdings: [
      ...gear,
      ...content.passives.all.filter((each) => !gear.some(({ perk }) => perk === each)),
    ],
    goods: [undefined, ...potions],
    open: (held, potion) => open(content, held, potion),
  });
  return search.report();
}
