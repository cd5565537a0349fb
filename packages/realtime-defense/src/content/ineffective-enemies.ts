import type { Definition } from '@game/kernel';
import type { Place, Registries } from '@game/kernel/engine';
import type { EnemyDefinition, Rules, Sections } from './definitions.ts';
import { namedEnemies, spawnedEnemies } from './enemy-sections.ts';
import { toTicks } from './fields.ts';

function checkMovement({ stopsAt, fleesAt }: EnemyDefinition, place: Place): void {
  if (stopsAt === undefined || fleesAt === undefined) return;
  const [never, first] = stopsAt > fleesAt ? ['fleesAt', 'stopsAt'] : ['stopsAt', 'fleesAt'];
  place
    .at(never)
    .ineffective(`"${never}" never applies, as "${first}" comes first.`, 'Keep one of them.');
}

function checkPhases({ phases }: EnemyDefinition, longestLife: number, place: Place): void {
  for (const [index, { belowPercent, abilities }] of phases.entries()) {
    // The first phase is written in the enemy itself.
    const own = index === 0 ? place : place.at('phases', index - 1);
    if (index > 0 && belowPercent <= (phases[index + 1]?.belowPercent ?? 0))
      own.ineffective(
        `The enemy is never in this one of its "phases", at "belowPercent" ${belowPercent}.`,
        'List phases from the highest "belowPercent" to the lowest, all above 0.',
      );
    for (const [at, { everyTicks, params }] of abilities.entries())
      if (everyTicks > longestLife)
        own
          .at('abilities', at)
          .ineffective(
            `No wave lasts long enough for "${String(params.type)}" to go off.`,
            'Lower "every".',
          );
  }
}

/** Notes the parts of enemies that can never act, once every wave has its spawns. */
export function checkEnemies(
  { enemies, waves }: Registries<Sections>,
  placeOf: (definition: Definition) => Place,
  { overtime }: Rules,
): void {
  const spawned = new Set(waves.all.flatMap(({ spawns }) => spawns.map(({ enemy }) => enemy)));
  const longestWave = waves.all.reduce((most, { ticks }) => Math.max(most, ticks), 0) || Infinity;
  const hasBoss = enemies.all.some(({ rank }) => rank === 'boss');
  for (const enemy of enemies.all) {
    const place = placeOf(enemy);
    checkMovement(enemy, place);
    checkPhases(enemy, longestWave + (hasBoss ? toTicks(overtime) : 0), place);
    if (enemy.chest && namedEnemies.has(enemy) && !spawned.has(enemy) && !spawnedEnemies.has(enemy))
      place
        .at('chest')
        .ineffective(
          'It never drops its "chest": what is summoned or splits off gives no reward.',
          'Put it in a wave, or remove "chest".',
        );
  }
}
