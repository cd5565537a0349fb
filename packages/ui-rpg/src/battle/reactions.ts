import { definitionOfMove, type Saga, type SagaEvent } from '@game/rpg-engine';
import type { Reaction, Translate } from '@game/ui';
import { m } from '../messages/index.ts';
import { elementColor, figure } from '../text/Portrait.tsx';

const [GOOD, BAD, GUARD, CRIT] = ['#8ff0a4', '#ff9a8f', '#9fc4ff', '#ffe98a'];

export function reactionsOf(slot: number, event: SagaEvent, game: Saga, t: Translate): Reaction[] {
  if (event.type === 'fleeFailed' && slot === 0)
    return [{ text: t(m.reactions.noWayOut), color: BAD }];
  if (!('who' in event) || event.who !== slot) return [];
  switch (event.type) {
    case 'moved': {
      const used = definitionOfMove(game, event.move);
      const aimed = event.move.kind === 'attack' || (used && 'aimed' in used && used.aimed);
      return [
        { motion: aimed ? 'lunge' : 'swell', text: used && t(used.name) },
        event.move.kind === 'defend' ? { burst: 'ring', color: GUARD } : {},
      ];
    }
    case 'hit': {
      const color = elementColor(game.content, event.element);
      const { finalDamage, isCrit } = event.damage;
      return [
        { text: `${figure(finalDamage)}${isCrit ? '!' : ''}`, color: isCrit ? CRIT : color },
        { motion: 'recoil', burst: 'slash', color },
      ];
    }
    case 'hpChanged':
      return event.by > 0
        ? [{ text: `+${figure(event.by)}`, color: GOOD, burst: 'rise' }]
        : [{ text: `−${figure(Math.abs(event.by))}`, color: BAD, burst: 'sink' }];
    case 'dodged':
    case 'missed':
      return [{ text: t(m.reactions.miss) }];
    case 'stunned':
      return [{ text: t(m.reactions.stunned), color: BAD }];
    case 'attuned':
      return [{ burst: 'ring', color: elementColor(game.content, event.element) }];
    case 'fell':
      return [{ motion: 'collapse', burst: 'shatter' }];
    default:
      return [];
  }
}
