import type { Text } from '@game/kernel';
import type { WeaponDefinition } from '../content/definitions.ts';
import { m } from '../messages/index.ts';

/** The sentence for a piece's `damage`, `cooldown` and `range`. A builder's cooldown is not that of its hits. */
export function firingText({ builds }: WeaponDefinition): Text {
  if (!builds) return m.firing.gun;
  return builds.kind === 'healer' ? m.firing.healer : m.firing.builder;
}
