import type { Pack } from '@game/rpg-engine/authoring';
import { bind } from './chapter.ts';
import { companions } from './companions/index.ts';
import { goals } from './goals.ts';
import { perks } from './perks.ts';
import { potions } from './potions.ts';
import { ancient } from './realms/ancient/index.ts';
import { anywhere } from './realms/anywhere.ts';
import { barren } from './realms/barren/index.ts';
import { beyond } from './realms/beyond/index.ts';
import { galaxy } from './realms/galaxy/index.ts';
import { land } from './realms/land/index.ts';
import { ocean } from './realms/ocean/index.ts';
import { origin } from './realms/origin/index.ts';
import { planet } from './realms/planet/index.ts';
import { star } from './realms/star/index.ts';
import { voidRealm } from './realms/void/index.ts';
import { arts } from './skills/arts.ts';
import { builds } from './skills/builds.ts';
import { elemental } from './skills/elemental.ts';
import { highElemental } from './skills/high-elemental.ts';
import { statuses } from './statuses.ts';
import { tactics } from './tactics.ts';
import { tales } from './tales/index.ts';
import { tempered, tempers } from './tempers.ts';
import { terms } from './terms.ts';

const definitions = bind(
  terms,
  { statuses, items: potions, skills: [...elemental, ...highElemental, ...arts] },
  ...[builds, tactics, perks, tempers],
  ...[ocean, land, barren, planet, star, galaxy, beyond, ancient, voidRealm, origin],
  anywhere,
  companions,
  tales,
);

/** ChaosSaga's stock pack. It is plain data. */
export const rpgPack: Pack = {
  format: 2,
  id: 'rpg',
  version: '1.1.0',
  game: 'rpg',
  name: { en: 'ChaosSaga', zh: '混沌传说' },
  tags: {
    blade: { en: 'Blade', zh: '剑道' },
    venom: { en: 'Venom', zh: '毒火' },
    bulwark: { en: 'Bulwark', zh: '金刚' },
    elements: { en: 'Elements', zh: '五行' },
  },
  ...definitions,
  equipment: definitions.equipment?.map(tempered),
  goals,
};
