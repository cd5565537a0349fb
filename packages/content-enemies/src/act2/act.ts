import { heal, type ActData } from '@game/battle-engine/authoring';
import { encountersOf } from '../encounters.ts';
import { automata } from './automata.ts';
import { bosses } from './bosses.ts';
import { elites } from './elites.ts';
import { paperAndInk } from './paper-and-ink.ts';

export const act: ActData = {
  id: 'act2',
  name: { en: 'The Cloud Monastery', zh: '云中寺' },
  description: {
    en: 'The monks left long ago. The chores still get done.',
    zh: '僧人早已散去，寺里的功课却一日未停。',
  },
  icon: '🏯',
  art: 'pagoda',
  color: '#e0a867',
  effects: [heal({ value: 'missingHp' })],
};

export const enemies = [...paperAndInk, ...automata, ...elites, ...bosses];

export const encounters = encountersOf(act, {
  weak: {
    spilled_ink: ['ink_blot'],
    crane_flock: ['paper_crane', 'paper_crane', 'paper_crane', 'paper_crane'],
    morning_chores: ['courtyard_sweeper', 'sutra_moth'],
    alms_round: ['false_monk', 'festival_lantern'],
  },
  medium: {
    gatehouse: ['paper_sentry', 'paper_sentry'],
    training_yard: ['sparring_post', 'courtyard_sweeper'],
    sham_service: ['false_monk', 'walking_censer', 'prayer_wheel'],
    lantern_feast: ['festival_lantern', 'paper_sentry', 'festival_lantern'],
    scriptorium: ['ink_blot', 'sutra_moth'],
    tea_room: ['iron_kettle', 'false_monk'],
    paper_prayers: ['paper_crane', 'paper_crane', 'paper_crane', 'prayer_wheel'],
    infirmary: ['sparring_post', 'walking_censer', 'paper_crane'],
    kitchen: ['iron_kettle', 'sutra_moth', 'festival_lantern'],
  },
  elite: {
    lion_gate: ['gate_lion', 'gate_lion'],
    hall_of_rules: ['calligrapher'],
    bronze_hall: ['bronze_arhat'],
  },
  boss: {
    abbots_cell: ['hollow_abbot'],
    painted_wall: ['restless_brush', 'restless_brush', 'ink_dragon'],
  },
});
