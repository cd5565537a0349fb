import type { Pack } from '@game/battle-engine/authoring';
import { act, encounters } from './act1/act.ts';
import { guardians } from './act1/guardians.ts';
import { normals } from './act1/normals.ts';
import * as act2 from './act2/act.ts';
import * as act3 from './act3/act.ts';
import { events } from './events/index.ts';

/** Salu's enemies, encounters and acts. It needs the `cards` pack. */
export const enemiesPack: Pack = {
  format: 1,
  id: 'enemies',
  version: '1.0.0',
  game: 'cards',
  name: { en: 'Salu enemies', zh: 'Salu 敌人' },
  requires: { cards: '^1.0.0' },
  enemies: [...normals, ...guardians],
  encounters: [...encounters, ...act2.encounters, ...act3.encounters],
  acts: [act, act2.act, act3.act],
  events,
};
