import type { Fight } from '@game/kernel';
import type { Content } from '../content/definitions.ts';

/** Each enemy alone, against a hero of its level. */
export function fightsOf({ enemies }: Content): Fight[] {
  return enemies.all
    .toSorted((a, b) => a.level - b.level)
    .map(({ id, name, level }) => ({
      ...{ id, name, mode: 'skirmish' },
      options: (start) => ({ hero: { level }, ...start, fights: [[id]] }),
    }));
}
