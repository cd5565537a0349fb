import type { Definition, Id, Phrase } from '@game/kernel';
import {
  field,
  flagField as flag,
  listField,
  lookFields,
  mediaFields,
  sizeField,
  use,
  wholeField,
} from '@game/kernel/engine';
import type { Defined, Field, Registries, Shape, Use } from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import { percent, ruleFields, seconds, toTicks } from './fields.ts';
import { RANKS } from './terms.ts';

const { doc, map, number, object, optional, orElse } = field;

export type EnemyId = Id<'defenseEnemy'>;
export type WaveId = Id<'wave'>;
export type DifficultyId = Id<'difficulty'>;

export interface EnemyDefinition extends Definition<EnemyId>, Defined<typeof enemies> {}
export interface WaveDefinition extends Definition<WaveId>, Defined<typeof waves> {}
export interface DifficultyDefinition
  extends Definition<DifficultyId>, Defined<typeof difficulties> {}
export type Phase = EnemyDefinition['phases'][number];
/** Its times are in ticks. */
export type Spawn = WaveDefinition['spawns'][number];

/** An ability's kind, without the types of the run that it acts on. */
interface UntypedKind {
  readonly fields: Shape;
  run(ability: object, self: unknown, run: unknown): void;
  describe(ability: object, words: unknown): Phrase;
}

export interface TimedAbility extends Use<UntypedKind> {
  readonly everyTicks: number;
}

/** Enemies that a wave, a split or an ability names. The others join the waves by themselves. */
export const namedEnemies = new WeakSet<object>();

export const namedEnemy: Field<EnemyDefinition, string> = map(
  field.ref<EnemyDefinition>('enemies'),
  (enemy, place) => {
    if (place.owner !== enemy) namedEnemies.add(enemy);
    return enemy;
  },
);

/** Those that an effect brings in, which may give their rewards. */
export const spawnedEnemies = new WeakSet<object>();

const ability = map(
  use(
    'abilities',
    'type',
    { every: doc(seconds, 'In seconds, once it is on the field.') },
    'Ability',
  ),
  ({ kind, params }) =>
    ({ kind, params, everyTicks: toTicks(params.every as number) }) as TimedAbility,
);

const abilities = listField(ability);
const count = field.int({ min: 1, max: 10_000 });
const distance = optional(number({ min: 1 }));
const speed = doc(number({ min: 0 }), 'In pixels a second.');

/** Written out, because the inferred type would be circular in the published declarations. */
export interface Splits {
  readonly enemy: EnemyDefinition;
  readonly count: number;
}
const splits: Field<Splits, { readonly enemy: string; readonly count: number }> = object({
  enemy: namedEnemy,
  count,
});

const enemy = object({
  ...lookFields,
  rank: doc(
    orElse(field.oneOf(RANKS), 'normal'),
    'Elites and bosses are thrown back from the line and come again. A wave lasts until its bosses die.',
  ),
  hp: number({ min: 1 }),
  speed: doc(sizeField(60), 'In pixels a second.'),
  damage: doc(sizeField(5), 'Dealt when it touches the line.'),
  armor: orElse(number(), 0),
  radius: doc(sizeField(22, 1, 200), 'In pixels.'),
  poise: doc(orElse(percent, 0), 'The percent of knockback and slowing that it ignores.'),
  gold: doc(wholeField(1), 'The reward for killing it, like `xp`.'),
  xp: sizeField(1),
  chest: flag,
  stopsAt: doc(distance, 'It stands still this far from the line.'),
  fleesAt: doc(distance, 'It turns back this far from the line, and escapes off the far edge.'),
  abilities,
  ...ruleFields,
  splits: doc(
    optional(splits),
    'The enemies that it spawns when it is killed. They give no gold or XP.',
  ),
  phases: doc(
    listField(object({ belowPercent: percent, speed, abilities })),
    'From the first to the last. Each begins at a share of full HP, and replaces the speed and abilities.',
  ),
  firstWave: doc(
    wholeField(3, 1),
    'An enemy that nothing else names joins each wave from this one on.',
  ),
});

export const enemies = {
  noun: 'enemy',
  fields: map(enemy, ({ speed, abilities, phases, ...rest }, place) => {
    const stands = speed === 0 || phases.some((phase) => phase.speed === 0);
    if (rest.rank === 'boss' && (rest.stopsAt !== undefined || stands)) {
      place.report(
        'A boss that stays away could keep its wave from ever ending.',
        'Let it walk to the line.',
      );
    }
    // The first is how it starts out. All are made here, so they have one shape and a tick reads them fast.
    const all = [{ belowPercent: 100, speed, abilities }, ...phases].map((phase) => ({
      belowPercent: phase.belowPercent,
      speed: phase.speed,
      abilities: phase.abilities,
    }));
    return { ...rest, phases: all as typeof phases };
  }),
};

/** Leaves the last enemies of a wave time to arrive. */
const QUIET_END_SECONDS = 8;

function lastSpawnTick(waveTicks: number): number {
  return Math.max(waveTicks / 2, waveTicks - toTicks(QUIET_END_SECONDS));
}

const spawn = object({
  enemy: namedEnemy,
  count,
  group: doc(orElse(count, 1), 'How many come together, in one lane.'),
  from: doc(sizeField(0), 'The second at which they start to spawn.'),
  to: doc(optional(seconds), `By default, ${QUIET_END_SECONDS} seconds before the end.`),
});

const multipliers = {
  hp: doc(sizeField(1, 0.01), "Multiplies enemies' HP.", m.enemySections.hpMultiplier),
  damage: doc(sizeField(1), 'Multiplies their damage.', m.enemySections.damageMultiplier),
};

const wave = object({
  name: optional(field.text()),
  art: doc(mediaFields.art, "A picture file is the field's background from this wave on."),
  sound: doc(mediaFields.sound, 'A sound file that loops from this wave on.'),
  number: doc(optional(field.int({ min: 1 })), 'By default, its position among the waves.'),
  seconds: orElse(seconds, 30),
  ...multipliers,
  spawns: doc(
    field.list(spawn),
    'Each is spread evenly over its time. Elites and bosses take the busiest lane.',
  ),
});

export const waves = {
  noun: 'wave',
  doc: 'Waves are played in the order of their `number`. Endless mode repeats the later half, with stronger enemies each time.',
  fields: map(wave, ({ number = 0, seconds, spawns, ...rest }, place) => {
    const ticks = toTicks(seconds);
    const timed = spawns.map(({ from, to, ...who }, index) => {
      if (toTicks(from) >= ticks || (to ?? 0) > seconds)
        place
          .at('spawns', index)
          .report('It goes on after the wave has ended.', `Keep it within ${seconds} seconds.`);
      const end = to === undefined ? lastSpawnTick(ticks) : toTicks(to);
      return {
        ...who,
        from: toTicks(from),
        span: Math.max(1, Math.floor(end) - toTicks(from)),
      } as const;
    });
    return { ...rest, number, ticks, spawns: timed as Readonly<typeof timed> };
  }),
};

export const difficulties = {
  noun: 'difficulty',
  doc: 'The first one loaded is the base one.',
  fields: object({
    ...lookFields,
    ...multipliers,
    speed: doc(sizeField(1, 0.01), 'Multiplies their speed.', m.enemySections.speedMultiplier),
  }),
};

export function numberWaves(waves: readonly WaveDefinition[]): void {
  for (const [index, wave] of waves.entries())
    if (wave.number === 0) Object.assign(wave, { number: index + 1 });
}

const STRAYS_PER_WAVE = 4;

/** An enemy that nothing names joins each wave from its `firstWave`; an elite or boss, just that one. */
export function placeStrays({
  enemies,
  waves,
}: Registries<{ enemies: EnemyDefinition; waves: WaveDefinition }>): void {
  const strays = enemies.all.filter((each) => !namedEnemies.has(each));
  for (const wave of waves.all) {
    const from = Math.floor(wave.ticks / 8);
    const span = Math.max(1, Math.floor(lastSpawnTick(wave.ticks)) - from);
    const joining = strays
      .filter(({ rank, firstWave }) =>
        rank === 'normal' ? wave.number >= firstWave : wave.number === firstWave,
      )
      .map((enemy): Spawn => ({
        enemy,
        count: enemy.rank === 'normal' ? STRAYS_PER_WAVE : 1,
        group: 1,
        from,
        span,
      }));
    Object.assign(wave, { spawns: [...wave.spawns, ...joining] });
  }
}
