import { field, lookFields, use, type Registries, type Section } from '@game/kernel/engine';
import type { AbilityKind } from '../effects/contract.ts';
import type { Ability, EnemyDefinition, Sections, Spawn, WaveDefinition } from './definitions.ts';
import { defenseField, namedEnemies, size, toTicks } from './fields.ts';
import { RANKS } from './terms.ts';

const seconds = defenseField.seconds();
const count = field.int({ min: 1, max: 10_000 });
const distance = field.optional(field.number({ min: 1 }));

const abilities = field.orElse(
  field.list(
    field.map(
      use<AbilityKind>('abilities', 'type', { every: seconds }),
      ({ kind, params }): Ability => ({
        kind,
        params,
        everyTicks: toTicks(params.every as number),
      }),
    ),
  ),
  [],
);

const speed = field.number({ min: 0 });

const enemy = field.object({
  ...lookFields,
  rank: field.orElse(field.oneOf(RANKS), 'normal'),
  hp: field.number({ min: 1 }),
  speed,
  damage: field.number({ min: 0 }),
  armor: field.orElse(field.number(), 0),
  radius: field.orElse(field.number({ min: 1, max: 200 }), 22),
  poise: field.orElse(defenseField.percent(), 0),
  gold: field.orElse(field.int({ min: 0 }), 1),
  xp: size(1),
  chest: field.orElse(field.boolean(), false),
  stopsAt: distance,
  fleesAt: distance,
  abilities,
  splits: field.optional(field.object({ enemy: defenseField.enemy(), count })),
  phases: field.orElse(
    field.list(field.object({ belowPercent: defenseField.percent(), speed, abilities })),
    [],
  ),
  firstWave: field.orElse(field.int({ min: 1 }), 3),
});

export const enemySection: Section<EnemyDefinition> = {
  noun: 'enemy',
  fields: field.map(enemy, ({ speed, abilities, phases, ...rest }, place) => {
    const stands = speed === 0 || phases.some((phase) => phase.speed === 0);
    if (rest.rank === 'boss' && (rest.stopsAt !== undefined || stands)) {
      place.report(
        'A boss that stays away could keep its wave from ever ending.',
        'Let it walk to the line.',
      );
    }
    // Made in one place, so that all have one shape and a tick reads them fast.
    const all = [{ belowPercent: 100, speed, abilities }, ...phases].map((phase) => ({
      belowPercent: phase.belowPercent,
      speed: phase.speed,
      abilities: phase.abilities,
    }));
    return { ...rest, phases: all };
  }),
};

/** Leaves the last enemies of a wave time to arrive. */
const QUIET_END_SECONDS = 8;

function lastSpawnTick(waveTicks: number): number {
  return Math.max(waveTicks / 2, waveTicks - toTicks(QUIET_END_SECONDS));
}

const spawn = field.object({
  enemy: defenseField.enemy(),
  count,
  group: field.orElse(count, 1),
  from: size(0),
  to: field.optional(seconds),
});

const wave = field.object({
  name: field.optional(field.text()),
  number: field.int({ min: 1 }),
  seconds,
  hp: field.orElse(field.number({ min: 0.01 }), 1),
  damage: size(1),
  spawns: field.list(spawn),
});

export const waveSection: Section<WaveDefinition> = {
  noun: 'wave',
  fields: field.map(wave, ({ seconds, spawns, ...rest }, place) => {
    const ticks = toTicks(seconds);
    const timed = spawns.map(({ from, to, ...who }, index): Spawn => {
      if (toTicks(from) >= ticks || (to ?? 0) > seconds)
        place
          .at('spawns')
          .at(index)
          .report('It goes on after the wave has ended.', `Keep it within ${seconds} seconds.`);
      const end = to === undefined ? lastSpawnTick(ticks) : toTicks(to);
      return { ...who, from: toTicks(from), span: Math.max(1, Math.floor(end) - toTicks(from)) };
    });
    return { ...rest, ticks, spawns: timed };
  }),
};

const STRAYS_PER_WAVE = 4;

/** An enemy that nothing names joins each wave from its `firstWave`; an elite or boss, just that one. */
export function placeStrays({ enemies, waves }: Registries<Sections>): void {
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
