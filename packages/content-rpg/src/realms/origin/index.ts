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
      id: 'origin',
      name: { en: 'Origin', zh: '元初' },
      description: {
        en: 'Before heaven and earth were told apart. Everything is here, and none of it has been decided.',
        zh: '天地未分之时。万物俱在，只是一样都还没定下来。',
      },
      icon: '🌀',
      art: './art/realm-origin.svg',
      town: { en: 'Not-Yet Teahouse', zh: '未始茶寮' },
      scene: {
        sky: ['#1e0529', '#80235f'],
        ground: '#2a0f2e',
        accent: '#ffe08a',
        horizon: 'clouds',
        motes: 'embers',
      },
      weathers: { clear: 1, storm: 1, scorching: 1, fog: 1 },
      twists: [
        { passive: 'undecided-skies', heldBy: 'hero' },
        { passive: 'raw-elements', heldBy: 'everyone' },
      ],
      pill: 'origin-pill',
      trials: [{ defeat: 'chaos' }],
    },
  ],
  passives: [
    {
      id: 'undecided-skies',
      name: { en: 'Undecided Skies', zh: '阴晴未定' },
      description: {
        en: 'The sky is trying everything once.',
        zh: '天还没拿定主意，样样都想试一遍。',
      },
      icon: '🌦️',
      hooks: [
        {
          on: 'roundEnd',
          effects: [
            {
              type: 'if',
              when: { value: 'weather', is: 'clear' },
              effects: [{ type: 'weather', weather: 'storm' }],
              otherwise: [
                {
                  type: 'if',
                  when: { value: 'weather', is: 'storm' },
                  effects: [{ type: 'weather', weather: 'scorching' }],
                  otherwise: [
                    {
                      type: 'if',
                      when: { value: 'weather', is: 'scorching' },
                      effects: [{ type: 'weather', weather: 'fog' }],
                      otherwise: [{ type: 'weather', weather: 'clear' }],
                    },
                  ],
                },
              ],
            },
          ],
        },
      ],
    },
    {
      id: 'raw-elements',
      name: { en: 'Raw Elements', zh: '太初之性' },
      description: {
        en: 'Nothing has been watered down yet, not even water.',
        zh: '万物都还没掺过水，连水也没有。',
      },
      icon: '☯️',
      modifiers: [
        { of: 'damageDealt', multiply: 1.2, when: { value: 'effective' } },
        { of: 'damageDealt', multiply: 0.93, when: { value: 'effective', equals: 0 } },
      ],
    },
  ],
};

/** Levels 91–100: the beginning, where even the weather is undecided. */
export const origin: Chapter = bind(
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
