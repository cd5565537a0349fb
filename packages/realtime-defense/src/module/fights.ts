import { inEveryLanguage, localize, type Fight } from '@game/kernel';
import { field } from '@game/kernel/engine';
import { ref, type Content, type Spawn } from '../content/definitions.ts';
import { goods } from '../content/player-sections.ts';
import { STAT_NAMES, TICKS_PER_SECOND } from '../content/terms.ts';
import type { DrillOptions } from '../drill/drill.ts';
import { prepareRun } from '../run/setup.ts';
import { CURRENT_RULES } from '../run/versioned-rules.ts';

const startField = field.object({ character: field.optional(ref('characters')), add: goods });

/** How long a drill goes on once the last enemy could have reached the line. A boss keeps coming until it is killed. */
const SECONDS_AT_THE_LINE = { normal: 10, elite: 60, boss: 300 };
const LONGEST_SECONDS = 600;

function positionOf(content: Content, spawn: Spawn, start: unknown): DrillOptions {
  const { character, add } = content.read(startField, start);
  const weapons = add.weapons.map(({ id }) => id);
  // Without the items, which the drill adds to these stats itself.
  const run = prepareRun(content, CURRENT_RULES, { character: character?.id, add: { weapons } })(0);
  const { rows, width, slots } = run.bay;
  const { enemy, count, group, span } = spawn;
  const [{ length }, speed] = [run.field.geometry, enemy.phases[0]?.speed ?? 0];
  const groups = Math.ceil(count / group);
  const delayOf = (at: number): number =>
    (Math.floor(at / group) * span) / groups / TICKS_PER_SECOND;
  const walk = speed > 0 ? length / speed : 0;
  return {
    stats: Object.fromEntries(STAT_NAMES.map((stat) => [stat, run.stats[stat]])),
    items: add.items
      .filter(
        (item, at) =>
          add.items.slice(0, at).filter((each) => each === item).length < (item.limit ?? Infinity),
      )
      .map(({ id }) => id),
    bay: slots.slice(0, rows * width).flatMap((piece, slot) => {
      if (!piece) return [];
      const { weapon, tier, turn } = piece;
      return { row: Math.floor(slot / width), col: slot % width, weapon: weapon.id, tier, turn };
    }),
    // A drill has no spawns, so the later ones start further off.
    enemies: Array.from({ length: count }, (_, at) => ({
      id: enemy.id,
      row: (Math.floor(rows / 2) + Math.floor(at / group)) % rows,
      x: Math.round(length + speed * delayOf(at)),
    })),
    seconds: Math.min(
      LONGEST_SECONDS,
      Math.ceil(delayOf(count - 1) + walk) + SECONDS_AT_THE_LINE[enemy.rank],
    ),
  };
}

/** Each enemy at its own numbers, as many as first come together in a wave, against a character's starting bay. */
export function fightsOf(content: Content): Fight[] {
  const spawns = content.waves.all
    .toSorted((a, b) => a.number - b.number)
    .flatMap((wave) => wave.spawns);
  return spawns
    .filter((spawn) => spawns.find(({ enemy }) => enemy === spawn.enemy) === spawn)
    .map((spawn) => ({
      id: spawn.enemy.id,
      name: inEveryLanguage(
        (language) =>
          localize(spawn.enemy.name, language) + (spawn.count > 1 ? ` × ${spawn.count}` : ''),
      ),
      mode: 'drill',
      options: (start) => positionOf(content, spawn, start),
    }));
}
