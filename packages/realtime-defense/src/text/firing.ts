import type { Text } from '@game/kernel';
import type { WeaponDefinition } from '../content/definitions.ts';

/** The sentence for a piece's `damage`, `cooldown` and `range`. A builder's cooldown is not that of its hits. */
export function firingText({ builds }: WeaponDefinition): Text {
  if (!builds)
    return {
      en: '{damage} damage every {cooldown}\u00a0s. Range {range}.',
      zh: '每{cooldown}秒造成{damage}伤害，射程{range}。',
    };
  return builds.kind === 'healer'
    ? {
        en: 'Heals {damage}. Builds every {cooldown}\u00a0s.',
        zh: '回复{damage}，每{cooldown}秒建造一次。',
      }
    : {
        en: '{damage} damage a hit. Builds every {cooldown}\u00a0s. Range {range}.',
        zh: '每次命中{damage}伤害，每{cooldown}秒建造一次，射程{range}。',
      };
}
