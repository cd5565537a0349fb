import { heal, type ActData } from '@game/battle-engine/authoring';
import { encountersOf } from '../encounters.ts';

export const act: ActData = {
  id: 'act2',
  name: { en: 'The Cloud Monastery', zh: '云中寺' },
  description: { en: 'The monks left long ago. The chores still get done.', zh: '僧人早已散去，寺里的功课却一日未停。' },
  icon: '🏯',
  art: 'pagoda',
  color: '#e0a867',
  effects: [heal({ value: 'missingHp', times: 0.75 })],
};

export const encounters = encountersOf(act, {
  weak: { weak2: ['cultist', 'gremlin'] },
  medium: { medium2: ['jaw_worm', 'cultist'] },
  elite: { elite2: ['cairn_warden', 'gremlin'] },
  boss: { boss2: ['bellkeeper', 'cultist'] },
});
