import { heal, type ActData } from '@game/battle-engine/authoring';
import { encountersOf } from '../encounters.ts';
import { bosses } from './bosses.ts';
import { elites } from './elites.ts';
import { ice } from './ice.ts';
import { sky } from './sky.ts';

export const act: ActData = {
  id: 'act3',
  name: { en: 'The Silent Summit', zh: '寂静之巅' },
  description: {
    en: 'Ice, stars, and a bell that has waited a long time.',
    zh: '只有冰雪、星辰，和一口等了很久的钟。',
  },
  icon: '🏔️',
  art: 'summits',
  color: '#9fd0f5',
  effects: [heal({ value: 'missingHp' })],
};

export const enemies = [...ice, ...sky, ...elites, ...bosses];

export const encounters = encountersOf(act, {
  weak: {
    wolf_pack: ['rime_wolf', 'rime_wolf', 'rime_wolf'],
    star_crater: ['fallen_star'],
    thin_air: ['breath_thief', 'rolling_drift'],
    echoing_pass: ['stray_echo', 'ice_mirror'],
  },
  medium: {
    the_hunt: ['snow_leopard', 'summit_vulture'],
    last_camp: ['frozen_pilgrim', 'breath_thief', 'aurora_veil'],
    ice_cave: ['hanging_icicle', 'ice_mirror', 'hanging_icicle', 'hanging_icicle'],
    wolves_under_lights: ['rime_wolf', 'rime_wolf', 'rime_wolf', 'aurora_veil'],
    snow_slope: ['rolling_drift', 'snow_leopard'],
    carrion_ledge: ['summit_vulture', 'breath_thief', 'ice_mirror'],
    calling_for_help: ['stray_echo', 'frozen_pilgrim'],
    night_sky: ['fallen_star', 'aurora_veil'],
    wolf_den: ['hanging_icicle', 'rime_wolf', 'hanging_icicle', 'rime_wolf', 'hanging_icicle'],
  },
  elite: {
    high_pasture: ['avalanche_herder'],
    observatory: ['attendant_star', 'attendant_star', 'stargazer'],
    low_sun: ['long_shadow'],
  },
  boss: {
    the_bell: ['great_bell'],
    the_still_peak: ['the_silence'],
  },
});
