import { heal, type ActData } from '@game/battle-engine/authoring';
import { encountersOf } from '../encounters.ts';

export const act: ActData = {
  id: 'act3',
  name: { en: 'The Silent Summit', zh: '寂静之巅' },
  description: { en: 'Ice, stars, and a bell that has waited a long time.', zh: '只有冰雪、星辰，和一口等了很久的钟。' },
  icon: '🏔️',
  art: 'summits',
  color: '#9fd0f5',
  effects: [heal({ value: 'missingHp', times: 0.75 })],
};

export const encounters = encountersOf(act, {
  weak: { weak3: ['cultist', 'gremlin'] },
  medium: { medium3: ['jaw_worm', 'cultist'] },
  elite: { elite3: ['cairn_warden', 'gremlin'] },
  boss: { boss3: ['bellkeeper', 'cultist'] },
});
