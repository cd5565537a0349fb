import type { EventData } from '@game/battle-engine/authoring';
import { cloisterEvents } from './cloister.ts';
import { foothillEvents } from './foothills.ts';
import { monasteryEvents } from './monastery.ts';
import { snowfieldEvents } from './snowfield.ts';
import { stairEvents } from './stair.ts';
import { summitEvents } from './summit.ts';
import { travellerEvents } from './travellers.ts';
import { waysideEvents } from './wayside.ts';

export const events: readonly EventData[] = [
  ...foothillEvents,
  ...stairEvents,
  ...monasteryEvents,
  ...cloisterEvents,
  ...snowfieldEvents,
  ...summitEvents,
  ...travellerEvents,
  ...waysideEvents,
];
