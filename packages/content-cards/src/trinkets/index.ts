import type { RelicData } from '@game/battle-engine/authoring';
import { bossRelics } from './boss-relics.ts';
import { commonRelics } from './common-relics.ts';
import { eventRelics } from './event-relics.ts';
import { rareRelics } from './rare-relics.ts';
import { starterRelics } from './starter-relics.ts';
import { uncommonRelics } from './uncommon-relics.ts';

export { potions } from './potions.ts';
export { statuses } from './statuses.ts';

export const relics: readonly RelicData[] = [
  ...starterRelics,
  ...commonRelics,
  ...uncommonRelics,
  ...rareRelics,
  ...bossRelics,
  ...eventRelics,
];
