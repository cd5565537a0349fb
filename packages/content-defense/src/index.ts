import type { Pack } from '@game/realtime-defense/authoring';
import { bonuses } from './bonuses.ts';
import { characters } from './characters.ts';
import { combinations, tags } from './combinations.ts';
import { difficulties } from './difficulties.ts';
import { champions } from './enemies/champions.ts';
import { meddlers } from './enemies/meddlers.ts';
import { walkers } from './enemies/walkers.ts';
import { goals } from './goals.ts';
import { commonItems } from './items/common.ts';
import { legendaryItems } from './items/legendary.ts';
import { oneClassItems } from './items/one-class.ts';
import { rareItems } from './items/rare.ts';
import { uncommonItems } from './items/uncommon.ts';
import { earlyWaves } from './waves/early.ts';
import { lateWaves } from './waves/late.ts';
import { engineeringWeapons } from './weapons/engineering.ts';
import { largeSupportWeapons } from './weapons/large-support.ts';
import { largeWeapons } from './weapons/large.ts';
import { magicWeapons } from './weapons/magic.ts';
import { meleeWeapons } from './weapons/melee.ts';
import { rangedWeapons } from './weapons/ranged.ts';
import { supportWeapons } from './weapons/support.ts';

/** The stock ammo, items, characters, trolls and waves of Keyboard Warrior vs. Trolls. */
export const defensePack: Pack = {
  format: 2,
  id: 'defense',
  version: '1.1.0',
  game: 'defense',
  name: { en: 'Keyboard Warrior vs. Trolls', zh: '键盘侠大战喷子' },
  rules: { columnPrices: [40, 85, 150] },
  weapons: [
    ...meleeWeapons,
    ...rangedWeapons,
    ...magicWeapons,
    ...engineeringWeapons,
    ...supportWeapons,
    ...largeWeapons,
    ...largeSupportWeapons,
  ],
  tags,
  combinations,
  items: [...commonItems, ...uncommonItems, ...oneClassItems, ...rareItems, ...legendaryItems],
  characters,
  bonuses,
  enemies: [...walkers, ...meddlers, ...champions],
  waves: [...earlyWaves, ...lateWaves],
  difficulties,
  goals,
};
