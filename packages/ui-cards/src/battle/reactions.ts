import { nameOf, type Content, type FighterId, type RunEvent } from '@game/battle-engine';
import { localize, plainText, say, type Language } from '@game/kernel';
import type { Burst } from '@game/ui';
import { m } from '../messages/index.ts';

/** How a fighter's figure answers an event that befalls it. */
export interface Reaction {
  readonly text?: string;
  readonly color: number;
  readonly burst: Burst['shape'];
  readonly hurt?: boolean;
}

const [BLOOD, STEEL, LIFE, GOLD, HEX] = [0xff6a55, 0x9fd8ff, 0x8ff0a4, 0xffd67a, 0xd9a2ff];

export function reactionTo(
  event: RunEvent,
  who: FighterId,
  content: Content,
  language: Language,
): Reaction | undefined {
  if (!('who' in event) || event.who !== who) return undefined;
  switch (event.type) {
    case 'damaged':
      if (event.lost > 0)
        return {
          text: `−${event.damage.total - event.blocked}`,
          color: BLOOD,
          burst: 'slash',
          hurt: true,
        };
      return {
        text: event.blocked > 0 ? localize(m.reactions.blocked, language) : '0',
        color: STEEL,
        burst: 'ring',
      };
    case 'hpLost':
      return { text: `−${event.amount}`, color: BLOOD, burst: 'sink', hurt: true };
    case 'healed':
      return { text: `+${event.amount}`, color: LIFE, burst: 'rise' };
    case 'blockGained':
      return {
        text: plainText(say(m.reactions.nBlock, language, { n: event.amount.total })),
        color: STEEL,
        burst: 'ring',
      };
    case 'statusChanged': {
      if (event.decayed) return undefined;
      const status = content.statuses.get(event.status);
      const welcome = status.positive === event.change > 0;
      const text = `${event.change > 0 ? '+' : '−'}${Math.abs(event.change)} ${nameOf(status, language)}`;
      return { text, color: welcome ? GOLD : HEX, burst: welcome ? 'rise' : 'sink' };
    }
    case 'fled':
      return { text: localize(m.reactions.gone, language), color: STEEL, burst: 'rise' };
    case 'intentChanged':
      return { text: '!', color: GOLD, burst: 'ring' };
    case 'died':
      return { color: GOLD, burst: 'shatter' };
    default:
      return undefined;
  }
}
