import type { FighterView, SagaEvent, SagaView } from '@game/rpg-engine';

const DURATIONS: Partial<Record<SagaEvent['type'], number>> = {
  moved: 300,
  hit: 420,
  dodged: 380,
  missed: 380,
  revived: 400,
  stunned: 500,
  hpChanged: 300,
  statusChanged: 160,
  summoned: 400,
  attuned: 300,
  fell: 550,
  fleeFailed: 500,
};

export function durationOf({ type }: SagaEvent): number {
  return DURATIONS[type] ?? 0;
}

const REPORTED = new Set<SagaEvent['type']>([
  'battleEnded',
  'adventureEnded',
  'questDone',
  'bountyDone',
  'brokeThrough',
  'sittingEnded',
]);

/** Whether an event deserves a panel of its own. */
export function isReported({ type }: SagaEvent): boolean {
  return REPORTED.has(type);
}

export function isDefeat(event: SagaEvent): boolean {
  return event.type === 'battleEnded' && event.result === 'defeat';
}

/** The part of an action's events that its panel tells, if it deserves one. */
export function reportIn(events: readonly SagaEvent[]): readonly SagaEvent[] | undefined {
  const end = events.findIndex(({ type }) => type === 'battleEnded');
  return events.some(isReported) ? events.slice(Math.max(0, end)) : undefined;
}

function changed<F extends FighterView>(fighter: F, event: SagaEvent): F {
  if (!('who' in event) || event.who !== fighter.slot) return fighter;
  switch (event.type) {
    case 'hit':
    case 'hpChanged':
    case 'revived':
      return { ...fighter, hp: event.hp };
    case 'variableChanged': {
      const { variable, value } = event;
      const badges = fighter.badges?.map((badge) =>
        badge.id === variable && !badge.grant ? { ...badge, value } : badge,
      );
      return { ...fighter, badges };
    }
    case 'attuned':
      return { ...fighter, element: event.element };
    case 'moved':
    case 'stunned':
      return { ...fighter, intent: undefined };
    case 'statusChanged': {
      const { status: id, stacks, rounds } = event;
      const held = fighter.statuses.some((status) => status.id === id);
      const statuses = (held ? fighter.statuses : [...fighter.statuses, { id, stacks, rounds }])
        .map((status) => (status.id === id ? { id, stacks, rounds } : status))
        .filter((status) => status.stacks > 0);
      return { ...fighter, statuses };
    }
    default:
      return fighter;
  }
}

/** The view after one more event has been shown. */
export function advance(view: SagaView, event: SagaEvent): SagaView {
  if (event.type === 'mpChanged') return { ...view, hero: { ...view.hero, mp: event.mp } };
  if (event.type === 'weatherChanged')
    return { ...view, sky: { ...view.sky, weather: event.weather } };
  const { hero, battle } = view;
  return {
    ...view,
    choice: undefined,
    hero: changed(hero, event),
    battle: battle && {
      ...battle,
      enemies: battle.enemies.map((enemy) => changed(enemy, event)),
      ...(battle.allies && { allies: battle.allies.map((ally) => changed(ally, event)) }),
    },
  };
}
