import { bind, type Chapter } from '../../chapter.ts';
import { adventures } from './adventures.ts';
import { boss } from './boss.ts';
import { enemies } from './enemies.ts';
import { equipment } from './equipment.ts';
import { moves } from './moves.ts';
import { places } from './places.ts';
import { quests } from './quests.ts';
import { service } from './service.ts';

const realm: Chapter = {
  realms: [
    {
      id: 'ancient',
      name: { en: 'Ancient', zh: '洪荒' },
      description: {
        en: 'The world when it was young, enormous and short-tempered. The sky has been mended once already.',
        zh: '天地还年轻，个头大，脾气也大。天已经补过一回了。',
      },
      icon: '🐲',
      art: './art/realm-ancient.svg',
      town: { en: 'First Hearth', zh: '燧火寨' },
      scene: {
        sky: ['#2a0c0c', '#7a3a14'],
        ground: '#1f2a12',
        accent: '#ffb347',
        horizon: 'peaks',
        motes: 'embers',
      },
      weathers: { clear: 3, scorching: 2, rain: 2, heavyRain: 1, storm: 2, fog: 1 },
      twists: [
        { passive: 'primal-blood', heldBy: 'everyone' },
        { passive: 'stare-down', heldBy: 'hero' },
      ],
      pill: 'ancient-pill',
      trials: [{ awaken: 'nuwas-clay' }],
    },
  ],
  passives: [
    {
      id: 'primal-blood',
      name: { en: 'Primal Blood', zh: '洪荒血性' },
      description: { en: 'Patience has not been invented yet.', zh: '这年头，还没人发明“忍”字。' },
      icon: '🩸',
      hooks: [{ on: 'hitTaken', effects: [{ type: 'status', status: 'fury', rounds: 3 }] }],
    },
    {
      id: 'stare-down',
      name: { en: 'Stare Down', zh: '以静制怒' },
      description: {
        en: 'Stand like a mountain, and the beast forgets what it was angry about.',
        zh: '站成一座山，猛兽便忘了自己在气什么。',
      },
      icon: '🗿',
      hooks: [
        { on: 'defended', effects: [{ type: 'removeStatus', status: 'fury', target: 'foes' }] },
      ],
    },
  ],
};

/** Levels 71–80: the primeval wild, where every blow feeds a temper. */
export const ancient: Chapter = bind(
  realm,
  moves,
  boss,
  enemies,
  places,
  service,
  quests,
  adventures,
  equipment,
);
