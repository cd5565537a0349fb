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
      id: 'barren',
      name: { en: 'Barren', zh: '荒芜' },
      description: {
        en: 'It has been afternoon here for a very long time. Even the spirit dries out.',
        zh: '这里的日头很久没挪过窝了，连灵气都晒得干。',
      },
      icon: '🏜️',
      art: './art/realm-barren.svg',
      town: { en: 'Last Well Post', zh: '末井驿' },
      scene: {
        sky: ['#4a2438', '#8a4a22'],
        ground: '#4d3018',
        accent: '#ffcf7a',
        horizon: 'dunes',
        motes: 'dust',
      },
      weathers: { clear: 4, scorching: 4, cloudy: 2, storm: 1 },
      twists: [{ passive: 'long-thirst', heldBy: 'hero' }],
      pill: 'barren-pill',
      trials: [{ defeat: 'hanba-the-drought' }],
    },
  ],
  passives: [
    {
      id: 'long-thirst',
      name: { en: 'The Long Thirst', zh: '长渴' },
      description: {
        en: 'The sand drinks from everyone, and pays whoever is left standing.',
        zh: '黄沙谁的都喝，只给站到最后的人留一口。',
      },
      icon: '🏺',
      hooks: [
        { on: 'roundEnd', effects: [{ type: 'mp', percent: -1 }] },
        { on: 'kill', effects: [{ type: 'mp', percent: 12 }] },
      ],
    },
  ],
};

/** Levels 21–30. The days have grown long, and the drought cannot get home. */
export const barren: Chapter = bind(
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
