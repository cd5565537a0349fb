import type { Bot } from '@game/kernel';
import type { Saga } from '../saga/game.ts';

/** Picks a type of action, and then one of that type, so that a full bag does not crowd out the rest. */
export const randomBot: Bot<Saga> = ({ actions, random }) => {
  const type = random.pick([...new Set(actions.map((action) => action.type))]);
  return random.pick(actions.filter((action) => action.type === type));
};
