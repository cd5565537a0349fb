import type { Json } from '@game/kernel';
import { DAMAGED, field, type Field as Schema, type Place } from '@game/kernel/engine';
import type { Loadout } from '../bay/bay.ts';
import { ref, type EnemyDefinition, type Phase } from '../content/definitions.ts';
import { tier } from '../content/fields.ts';
import { SHOT_STATS, type ShotStat } from '../content/terms.ts';
import { dummy } from '../drill/dummy.ts';
import type { TimedKind } from '../field/entities.ts';
import { Field } from '../field/field.ts';
import type { HeldStatus } from '../field/frame.ts';
import type { Pool, Pooled } from '../field/pool.ts';
import { isHoming } from '../field/shots.ts';
import { MOST_SUPPRESSED, TIMED_FIELDS } from '../field/timed.ts';
import { geometryField } from '../run/setup.ts';

/** Left out while they are all 0, as they are in every state of the first rules. */
const OPTIONAL_COLUMNS = ['burnBuilt', 'stunTicks'];

function numberKeys(entity: object): string[] {
  return Object.entries(entity).flatMap(([key, value]) => (typeof value === 'number' ? key : []));
}

/** A pool as one list for each of its numbers, which is far shorter than an object for each entity. */
function columnsOf<T extends Pooled>(pool: Pool<T>): Record<string, number[]> {
  const live = pool.live() as Record<string, unknown>[];
  return Object.fromEntries(
    numberKeys(pool.make())
      .filter((key) => !OPTIONAL_COLUMNS.includes(key) || live.some((entity) => entity[key] !== 0))
      .map((key) => [key, live.map((entity) => entity[key] as number)]),
  );
}

export function saveStatuses(statuses: readonly HeldStatus[]): Json[] {
  return statuses.map((held) => ({ ...held, status: held.status.id }));
}

export const savedStatuses: Schema<readonly HeldStatus[]> = field.list(
  field.object({
    status: ref('statuses'),
    stacks: field.int({ min: 1 }),
    endsAt: field.int({ min: 0 }),
  }),
);

export function saveKind({ id, pack, damage, phases }: EnemyDefinition): Json {
  return pack ? id : { speed: phases[0]?.speed, damage };
}

export function saveField(saved: Field): Json {
  // Told apart by value, since a clone or a load does not keep which objects were shared.
  const loadouts = new Map<string, number>();
  const indexOf = ({ loadout }: { loadout: Loadout }): number => {
    const entries = Object.entries({ ...loadout, weapon: loadout.weapon.id }).sort(([a], [b]) =>
      a < b ? -1 : 1,
    );
    const key = JSON.stringify(Object.fromEntries(entries));
    if (!loadouts.has(key)) loadouts.set(key, loadouts.size);
    return loadouts.get(key) as number;
  };
  const shots = saved.shots.live();
  const suppressed = saved.enemies
    .live()
    .map((enemy) => enemy.suppressed.map((each) => ({ ...each })));
  const statuses = saved.enemies.live().map((enemy) => saveStatuses(enemy.statuses));
  const dropKinds = saved.drops.live().map(({ definition }) => (definition ? [definition.id] : []));
  return {
    geometry: { ...saved.geometry },
    nextId: saved.nextId,
    jammed: [...saved.jammed],
    enemies: columnsOf(saved.enemies),
    kinds: saved.enemies.live().map(({ definition }) => saveKind(definition)),
    ...(suppressed.some((list) => list.length > 0) && { suppressed }),
    ...(statuses.some((list) => list.length > 0) && { statuses }),
    ...(dropKinds.some((list) => list.length > 0) && { dropKinds }),
    shots: { ...columnsOf(saved.shots), loadout: shots.map(indexOf) },
    hits: shots.map(({ hits, hitCount }) => hits.slice(0, hitCount)),
    structures: { ...columnsOf(saved.structures), loadout: saved.structures.live().map(indexOf) },
    bolts: columnsOf(saved.bolts),
    drops: columnsOf(saved.drops),
    loadouts: [...loadouts.keys()].map((key) => JSON.parse(key) as Json),
  };
}

const size = field.number({ min: 0 });
const columns = field.map(
  field.entries(field.string(), field.list(field.number())),
  (pairs) => new Map(pairs),
);

const extras = field.object({
  ...(Object.fromEntries(SHOT_STATS.map((stat) => [stat, size])) as Record<ShotStat, typeof size>),
  buildEvery: field.number({ min: 0.01 }),
  shotSpeed: field.number({ min: 1 }),
});

const loadout: Schema<Loadout> = field.object({
  weapon: ref('weapons'),
  piece: field.int(),
  tier,
  damage: size,
  cooldown: size,
  critChance: field.number(),
  critDamage: size,
  lifeSteal: field.number(),
  range: size,
  pellets: field.int({ min: 1, max: 100 }),
  knockback: size,
  splash: size,
  extras: field.optional(extras),
});

export const savedKind = field.shortOrLong(
  ref('enemies'),
  field.map(field.object({ speed: size, damage: size }), ({ speed, damage }) =>
    dummy(speed, damage),
  ),
);

const suppressed = field.list(
  field.object({
    kind: field.oneOf(Object.keys(TIMED_FIELDS) as TimedKind[]),
    strength: size,
    until: field.int({ min: 0 }),
    piece: field.int(),
  }),
  { max: MOST_SUPPRESSED },
);

function fill<T extends Pooled>(
  pool: Pool<T>,
  saved: ReadonlyMap<string, readonly number[]>,
  place: Place,
): T[] {
  const keys = numberKeys(pool.make()).filter(
    (key) => !OPTIONAL_COLUMNS.includes(key) || saved.has(key),
  );
  const count = saved.get('x')?.length ?? 0;
  if (count > pool.limit || keys.some((key) => saved.get(key)?.length !== count))
    place.refuse('Its lists do not fit together.');
  for (let index = 0; index < count; index++) {
    const entity = pool.add() as Record<string, unknown>;
    for (const key of keys) entity[key] = saved.get(key)?.[index];
  }
  return pool.live();
}

/** Reads what `saveField` wrote. */
export const savedField: Schema<Field> = field.map(
  field.object({
    geometry: geometryField,
    nextId: field.int({ min: 1 }),
    jammed: field.list(field.int({ min: 0 })),
    enemies: columns,
    kinds: field.list(savedKind),
    statuses: field.orElse(field.list(savedStatuses), []),
    dropKinds: field.orElse(field.list(field.list(ref('drops'))), []),
    suppressed: field.orElse(field.list(suppressed), []),
    shots: columns,
    hits: field.list(field.list(field.int())),
    structures: columns,
    bolts: columns,
    drops: columns,
    loadouts: field.list(loadout),
  }),
  (saved, place: Place) => {
    const restored = new Field(saved.geometry);
    const { lanes, laneGap } = saved.geometry;
    const check = (fits: boolean): void => {
      if (!fits) place.refuse('Something on the field is out of place.', DAMAGED);
    };
    const isLane = (lane: number): boolean => Number.isInteger(lane) && lane >= 0 && lane < lanes;
    const arm = (entity: { loadout: Loadout }, index: number | undefined): void => {
      entity.loadout = saved.loadouts[index ?? -1] as Loadout;
      check(entity.loadout !== undefined);
    };
    restored.nextId = saved.nextId;
    restored.jammed.forEach((_, lane) => (restored.jammed[lane] = saved.jammed[lane] ?? 0));
    fill(restored.enemies, saved.enemies, place.at('enemies')).forEach((enemy, index) => {
      enemy.definition = saved.kinds[index] as EnemyDefinition;
      enemy.suppressed = saved.suppressed[index] ?? enemy.suppressed;
      enemy.statuses = saved.statuses[index] ?? enemy.statuses;
      check(
        enemy.definition !== undefined &&
          isLane(enemy.lane) &&
          Number.isInteger(enemy.phase) &&
          enemy.phase >= 0 &&
          enemy.hp > 0 &&
          enemy.maxHp > 0,
      );
      // A pack may have dropped a phase since.
      enemy.phase = Math.min(enemy.phase, enemy.definition.phases.length - 1);
      enemy.conduct = enemy.definition.phases[enemy.phase] as Phase;
    });
    fill(restored.shots, saved.shots, place.at('shots')).forEach((shot, index) => {
      arm(shot, saved.shots.get('loadout')?.[index]);
      shot.homing = isHoming(shot);
      shot.hits = [...(saved.hits[index] ?? [])];
      const onCourse = shot.homing || isLane(Math.round(shot.y / laneGap));
      check(
        onCourse &&
          shot.hits.length === shot.hitCount &&
          shot.step > 0 &&
          Math.abs(shot.dx * shot.dx + shot.dy * shot.dy - 1) < 1e-6,
      );
    });
    fill(restored.structures, saved.structures, place.at('structures')).forEach(
      (structure, index) => {
        arm(structure, saved.structures.get('loadout')?.[index]);
        check(isLane(structure.lane) && Math.abs(structure.charge) <= 1);
      },
    );
    fill(restored.bolts, saved.bolts, place.at('bolts')).forEach((bolt) =>
      check(isLane(bolt.lane) && bolt.damage >= 0),
    );
    fill(restored.drops, saved.drops, place.at('drops')).forEach((drop, index) => {
      drop.definition = saved.dropKinds[index]?.[0];
      check(drop.xp >= 0);
    });
    restored.relink();
    return restored;
  },
);
