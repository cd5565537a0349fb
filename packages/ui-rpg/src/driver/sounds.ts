import type { SagaEvent } from '@game/rpg-engine';
import type { Sound, Sounds } from '@game/ui';

const IN_BATTLE: Sounds<SagaEvent['type']> = {
  moved: 'swish',
  dodged: 'flick',
  stunned: 'bane',
  fell: 'fall',
  summoned: 'bane',
  fleeFailed: 'refuse',
};

/** Outside battle nothing is staged, so an action has one sound. */
export const ELSEWHERE: Sounds<SagaEvent['type']> = {
  enhanced: 'clang',
  equipped: 'guard',
  rested: 'boon',
  paid: 'coin',
  questTaken: 'flick',
  bountyTaken: 'flick',
  battleBegan: 'thud',
};

export function soundOf(event: SagaEvent): Sound | undefined {
  if (event.type === 'hit') return event.damage.isCrit ? 'clang' : 'hit';
  if (event.type === 'hpChanged') return event.by > 0 ? 'boon' : 'bane';
  return IN_BATTLE[event.type];
}
