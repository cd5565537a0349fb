import { inEveryLanguage, localize, refuse, type Fight, type Language } from '@game/kernel';
import { field } from '@game/kernel/engine';
import type { BattleOptions } from '../battle/options.ts';
import type { Content, EnemyDefinition } from '../content/definitions.ts';
import { groupsIn } from '../run/encounters.ts';
import { startFields, startingStateOf } from '../run/starting-state.ts';

const POOLS = ['weak', 'medium', 'elite', 'boss'] as const;

function namesOf(enemies: readonly EnemyDefinition[], language: Language): string {
  const named = [...new Set(enemies)].map((enemy) => {
    const { length } = enemies.filter((each) => each === enemy);
    return localize(enemy.name, language) + (length > 1 ? ` × ${length}` : '');
  });
  return named.join(' + ');
}

/** Each group of enemies that a run can meet, against a character's starting deck and relics. */
export function fightsOf(content: Content): Fight[] {
  const { character, add, remove } = startFields(content);
  const startField = field.object({ character, add, remove });

  function positionOf(enemies: readonly EnemyDefinition[], start: unknown): BattleOptions {
    const read = content.read(startField, start);
    const who = read.character ?? content.characters.all[0] ?? refuse('There is no character.');
    const player = startingStateOf(content, who, { ...read, difficulty: 0 });
    const { maxHp, deck, relics, resources } = player;
    return {
      player: {
        ...{ maxHp, character: who.id, gold: resources.gold },
        relics: relics.map(({ definition }) => definition.id),
        potions: resources.potions.map(({ id }) => id),
      },
      deck: deck.map(({ definition }) => definition.id),
      enemies: enemies.map(({ id }) => ({ id })),
    };
  }

  const fights = new Map<string, Fight>();
  for (const act of content.acts.all) {
    for (const { enemies } of POOLS.flatMap((pool) => groupsIn(content, act, pool))) {
      const id = enemies.map((enemy) => enemy.id).join('+');
      if (fights.has(id)) continue;
      const name = inEveryLanguage(
        (language) => `${localize(act.name, language)} · ${namesOf(enemies, language)}`,
      );
      fights.set(id, { id, name, mode: 'battle', options: (start) => positionOf(enemies, start) });
    }
  }
  return [...fights.values()];
}
