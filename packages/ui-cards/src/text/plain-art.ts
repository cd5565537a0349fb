import type { Look } from '@game/battle-engine';

export type Pictured = Partial<Pick<Look, 'art' | 'icon' | 'color'>> & {
  readonly id?: string;
  readonly section?: string;
};

/** By ID for the engine's basic rooms, and otherwise by section. */
const PLAIN: Readonly<Record<string, { art: string }>> = {
  '_defaults:battle': { art: 'crossed-swords' },
  '_defaults:elite': { art: 'horned-skull' },
  '_defaults:rest': { art: 'campfire' },
  '_defaults:shop': { art: 'shop' },
  '_defaults:event': { art: 'uncertainty' },
  '_defaults:treasure': { art: 'locked-chest' },
  '_defaults:boss': { art: 'crowned-skull' },
  characters: { art: 'swordman' },
  enemies: { art: 'spectre' },
  events: { art: 'uncertainty' },
  potions: { art: 'round-potion' },
  relics: { art: 'gem-pendant' },
};

/** A definition's own `art`, or a plain drawing if it has neither that nor an emoji. */
export function artOf({ art, icon, id = '', section = '' }: Pictured): string | undefined {
  return art ?? (icon ? undefined : (PLAIN[id] ?? PLAIN[section])?.art);
}
