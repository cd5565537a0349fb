import type { Pack } from '@game/battle-engine/authoring';
import * as act1 from './act1/act.ts';
import * as act2 from './act2/act.ts';
import * as act3 from './act3/act.ts';
import { events } from './events/index.ts';
import { afflictions, boons } from './statuses.ts';

const climb = [act1, act2, act3];

/** Salu's enemies, encounters and acts. It needs the `cards` pack. */
export const enemiesPack: Pack = {
  format: 2,
  id: 'enemies',
  version: '1.1.0',
  game: 'cards',
  name: { en: 'Salu enemies', zh: 'Salu 敌人' },
  requires: { cards: '^1.0.0' },
  statuses: [...boons, ...afflictions],
  enemies: climb.flatMap(({ act, enemies }) => enemies.map((enemy) => ({ ...enemy, act: act.id }))),
  encounters: climb.flatMap(({ encounters }) => encounters),
  acts: climb.map(({ act }) => act),
  events,
};
