import type { Content, RunEvent } from '@game/battle-engine';
import type { Sound, Sounds } from '@game/ui';

/** Outside battle nothing is staged, so an action has one sound. */
export const IN_ROOMS: Sounds<RunEvent['type']> = {
  relicGained: 'boon',
  goldChanged: 'coin',
  cardUpgraded: 'clang',
  hpLost: 'bane',
  healed: 'boon',
  cardGained: 'flick',
  potionGained: 'pop',
  roomEntered: 'thud',
};

const IN_BATTLE: Sounds<RunEvent['type']> = {
  cardDrawn: 'flick',
  cardPlayed: 'swish',
  shuffled: 'swish',
  hpLost: 'bane',
  blockGained: 'guard',
  healed: 'boon',
  potionUsed: 'boon',
  died: 'fall',
};

export function soundOf(event: RunEvent, content: Content): Sound | undefined {
  if (event.type === 'damaged') return event.lost > 0 ? 'hit' : 'clang';
  if (event.type === 'battleEnded') return event.outcome;
  if (event.type === 'statusChanged' && !event.decayed)
    return content.statuses.get(event.status).positive ? 'boon' : 'bane';
  return IN_BATTLE[event.type];
}
