import type { Content, FighterId, RunEvent } from '@game/battle-engine';
import type { Reaction, Translate } from '@game/ui';
import { m } from '../messages/index.ts';

const [BLOOD, STEEL, LIFE, GOLD, HEX] = ['#ff6a55', '#9fd8ff', '#8ff0a4', '#ffd67a', '#d9a2ff'];

function reactionTo(event: RunEvent, content: Content, t: Translate): Reaction {
  switch (event.type) {
    case 'moveStarted':
      return { motion: 'swell' };
    case 'damaged': {
      const { lost, blocked, damage } = event;
      return lost > 0
        ? { text: `−${damage.total - blocked}`, color: BLOOD, burst: 'slash', motion: 'recoil' }
        : { text: blocked > 0 ? t(m.reactions.blocked) : '0', color: STEEL, burst: 'ring' };
    }
    case 'hpLost':
      return { text: `−${event.amount}`, color: BLOOD, burst: 'sink', motion: 'recoil' };
    case 'healed':
      return { text: `+${event.amount}`, color: LIFE, burst: 'rise' };
    case 'blockGained':
      return {
        text: t(m.reactions.nBlock, { n: event.amount.total }),
        color: STEEL,
        burst: 'ring',
      };
    case 'statusChanged': {
      if (event.decayed) return {};
      const status = content.statuses.get(event.status);
      const welcome = status.positive === event.change > 0;
      const text = `${event.change > 0 ? '+' : '−'}${Math.abs(event.change)} ${t(status.name)}`;
      return { text, color: welcome ? GOLD : HEX, burst: welcome ? 'rise' : 'sink' };
    }
    case 'fled':
      return { text: t(m.reactions.gone), color: STEEL, burst: 'rise' };
    case 'intentChanged':
      return { text: '!', color: GOLD, burst: 'ring' };
    case 'died':
      return { color: GOLD, burst: 'shatter', motion: 'collapse' };
    default:
      return {};
  }
}

export function reactionsOf(
  who: FighterId,
  event: RunEvent,
  content: Content,
  t: Translate,
): Reaction[] {
  const attacks = event.type === 'damaged' && event.by === who && event.attack;
  return [
    attacks ? { motion: 'lunge' } : {},
    'who' in event && event.who === who ? reactionTo(event, content, t) : {},
  ];
}
