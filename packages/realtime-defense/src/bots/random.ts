import type { Turn } from '@game/kernel';
import type { DefenseAction } from '../run/actions.ts';
import type { Defense } from '../run/game.ts';

const MOVE_CHANCE = 0.5;

/** Buys at random until it can afford nothing, shuffles pieces about at random, and chooses at random. */
export function randomBot({ actions, random }: Turn<Defense>): DefenseAction {
  const first = actions[0] as DefenseAction;
  if (first.type === 'advance' || first.type === 'retire') return first;
  if (first.type !== 'startWave') return random.pick(actions.filter(({ type }) => type !== 'move'));
  const buys = actions.filter(({ type }) => type === 'buy' || type === 'buyColumn');
  const moves = actions.filter((action) => action.type === 'move' && 'row' in action.to);
  if (moves.length > 0 && random.next() < MOVE_CHANCE) return random.pick(moves);
  return buys.length > 0 ? random.pick(buys) : first;
}
