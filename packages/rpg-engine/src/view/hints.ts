// What screens tell the player beside a fight.
import { HERO } from '../battle/fighter.ts';
import type { Content, StatusDefinition } from '../content/definitions.ts';
import type { SagaEvent } from '../saga/events.ts';
import type { BattleView } from './view.ts';

/** The enemies' statuses that have a description, the innate ones first and then the latest. */
export function hintsIn({ statuses }: Content, { enemies }: BattleView): StatusDefinition[] {
  const held = enemies.flatMap((enemy) => (enemy.hp > 0 ? enemy.statuses : []));
  return [...new Set(held.map(({ id }) => statuses.get(id)))]
    .filter(({ description }) => description !== undefined)
    .reverse()
    .sort((a, b) => Number(b.innate) - Number(a.innate));
}

/** The hero's HP after some events, such as a preview's, if it had so many before. */
export function hpAfter(events: readonly SagaEvent[], before: number): number {
  let hp = before;
  for (const event of events) if ('hp' in event && event.who === HERO) hp = event.hp;
  return hp;
}
