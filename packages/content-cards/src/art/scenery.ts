import { monastery } from './places/monastery.ts';
import { stair } from './places/stair.ts';
import { summit } from './places/summit.ts';

/** Each act's place, with a sky for its lower and its upper half. */
const ACTS = [
  [stair, 'dusk', 'night'],
  [monastery, 'cloud', 'incense'],
  [summit, 'ice', 'aurora'],
] as const;

interface Scenery {
  readonly act: number;
  readonly progress: number;
  readonly boss: boolean;
  readonly won?: boolean;
}

/** Salu's backdrops and wording, for the card game's screens. */
export const skin = {
  backdrop({ act, progress, boss, won }: Scenery): string {
    const [place, lower, upper] = ACTS[act % ACTS.length] ?? ACTS[0];
    if (won) return summit('dawn');
    return place(boss ? 'blood' : progress > 0.5 ? upper : lower);
  },
  startTitle: { en: 'Who climbs?', zh: '谁来登山？' },
  epitaphs: {
    'enemies:bellkeeper': {
      en: 'The small bell rings once more, and this time it is not for you.',
      zh: '小钟又响了一声，这一回不是为你。',
    },
    'enemies:old_camphor': {
      en: 'A thousand wishes come untied, and blow on up the stair.',
      zh: '上千个心愿松了绳，顺着石阶飘上山去。',
    },
    'enemies:hollow_abbot': {
      en: 'The robe folds itself. For the first time in years, the chores stop.',
      zh: '袈裟自己叠好了。这么多年，寺里的功课头一回停下。',
    },
    'enemies:ink_dragon': {
      en: 'The ink runs down the wall, and behind it is a door.',
      zh: '墨顺着墙淌下来，后面露出一扇门。',
    },
    'enemies:great_bell': {
      en: 'Its anger rings out to the last note. What is left is only a bell.',
      zh: '怒气随余音散尽，剩下的只是一口钟。',
    },
    'enemies:the_silence': {
      en: 'You hear the wind, and then your own breath.',
      zh: '你听见了风声，然后是自己的呼吸。',
    },
  },
  victory: {
    art: 'cards/art/summit-bell.svg',
    sound: 'gong',
    text: {
      en: 'You ring the bell, and the whole mountain hears it.',
      zh: '你敲响了那口钟，满山都听见了。',
    },
  },
  defeat: { en: 'The mountain keeps another climber.', zh: '山又留下了一位攀登者。' },
  defeatBy: {
    en: 'The mountain keeps another climber. This time it was {name}.',
    zh: '山又留下了一位攀登者。这一次是{name}。',
  },
};
