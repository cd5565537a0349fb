import { bind, type Chapter } from '../chapter.ts';
import { jin } from './jin.ts';
import { shennong } from './shennong.ts';
import { shi } from './shi.ts';
import { turtle } from './turtle.ts';
import { wangshu } from './wangshu.ts';

const shared: Chapter = {
  passives: [
    {
      id: 'keeps-back',
      name: { en: 'Keeps Back', zh: '靠后站' },
      description: { en: 'Enemies seldom pick this one.', zh: '敌人很少挑中这一位。' },
      icon: '👣',
      modifiers: [{ of: 'threat', multiply: 0.15 }],
    },
  ],
  statuses: [
    {
      id: 'taunting',
      name: { en: 'Taunting', zh: '挑衅' },
      description: {
        en: 'Most attacks of the next round come this way.',
        zh: '下回合的攻击多半冲着这边来。',
      },
      icon: '☝️',
      modifiers: [{ of: 'threat', multiply: 10 }],
    },
  ],
};

/** In the order that they are met. Each has a move that does not hit, for a foe in a counter stance. */
export const companions: Chapter = bind(shared, turtle, shi, jin, wangshu, shennong);
