import type { ActData } from '@game/battle-engine/authoring';
import { encountersOf } from '../encounters.ts';
import { bosses } from './bosses.ts';
import { elites } from './elites.ts';
import { normals } from './normals.ts';
import { wildlife } from './wildlife.ts';

export const act: ActData = {
  id: 'act1',
  name: { en: 'The Pilgrim Stair', zh: '朝圣之阶' },
  description: {
    en: 'A thousand mossy steps, and a shrine at every turn.',
    zh: '千级石阶生满青苔，每个转角都有一座神龛。',
  },
  icon: '⛩️',
  art: 'mountain-road',
  color: '#8fc978',
  weakFights: 3,
};

export const enemies = [...normals, ...wildlife, ...elites, ...bosses];

export const encounters = encountersOf(act, {
  weak: {
    lone_worm: ['jaw_worm'],
    lone_cultist: ['cultist'],
    two_lice: ['louse_green', 'louse_red'],
    three_lice: ['louse_red', 'louse_green', 'louse_red'],
  },
  medium: {
    slime_and_louse: ['slime_medium_acid', 'louse_red'],
    fungi_patch: ['fungi_beast', 'fungi_beast'],
    gremlin_band: ['gremlin', 'louse_green', 'gremlin'],
    toll_gate: ['toll_monkey', 'moss_tortoise'],
    boar_run: ['stair_boar'],
    overgrown_shrine: ['shrine_creeper', 'fungi_beast'],
    under_the_shell: ['louse_red', 'gremlin', 'moss_tortoise'],
    monkey_business: ['toll_monkey', 'fungi_beast'],
    wet_steps: ['slime_medium_acid', 'shrine_creeper'],
  },
  elite: {
    the_cairn: ['cairn_warden'],
    fox_wedding: ['fox_bride'],
    under_the_eaves: ['shrine_wasp', 'eaves_hive'],
  },
  boss: {
    the_belfry: ['bellkeeper'],
    the_wishing_tree: ['camphor_root', 'old_camphor'],
  },
});
