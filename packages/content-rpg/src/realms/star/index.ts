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
      id: 'star',
      name: { en: 'Star', zh: '恒星' },
      description: {
        en: 'The ground is fire, the sky is fire, and someone keeps adding fuel.',
        zh: '脚下是火，头顶是火，还有人在不停地添柴。',
      },
      icon: '☀️',
      art: './art/realm-star.svg',
      town: { en: 'Sunspot Shade', zh: '黑子凉棚' },
      scene: {
        sky: ['#3a0610', '#a02c0a'],
        ground: '#4a1006',
        accent: '#ffd83d',
        horizon: 'clouds',
        motes: 'embers',
      },
      weathers: { scorching: 4, clear: 4, storm: 2, cloudy: 1 },
      twists: [{ passive: 'rising-heat', heldBy: 'everyone' }],
      pill: 'star-pill',
      trials: [{ awaken: 'true-sunfire' }],
    },
  ],
  passives: [
    {
      id: 'rising-heat',
      name: { en: 'Rising Heat', zh: '炉火渐旺' },
      description: {
        en: 'Nothing cools here, least of all a quarrel.',
        zh: '这里什么都凉不下来，火气尤其如此。',
      },
      icon: '🌡️',
      modifiers: [{ of: 'damageDealt', add: { value: 'round', times: 3 } }],
    },
  ],
};

/** Levels 41–50. The last sun is afraid of the dark. */
export const star: Chapter = bind(
  realm,
  enemies,
  moves,
  boss,
  places,
  service,
  quests,
  adventures,
  equipment,
);
