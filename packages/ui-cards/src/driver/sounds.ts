import { lookUp, type BattleView, type Content, type RunEvent } from '@game/battle-engine';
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
  tokenAdded: 'flick',
  tokenFired: 'pop',
};

export function soundOf(event: RunEvent, content: Content): Sound | undefined {
  if (event.type === 'damaged') return event.lost > 0 ? 'hit' : 'clang';
  if (event.type === 'battleEnded') return event.outcome;
  if (event.type === 'statusChanged' && !event.decayed)
    return content.statuses.get(event.status).positive ? 'boon' : 'bane';
  return IN_BATTLE[event.type];
}

const soundIn = (definition?: { id: string; sound?: string }): Sound | undefined =>
  definition?.sound;

/** The `sound` of the definition that acts in an event. `battle` holds the event's enemies. */
export function ownSoundOf(
  event: RunEvent,
  content: Content,
  battle: BattleView,
): Sound | undefined {
  switch (event.type) {
    case 'cardPlayed':
      return content.cards.get(event.card).sound;
    case 'potionUsed':
      return content.potions.get(event.potion).sound;
    case 'relicGained':
      return content.relics.get(event.relic).sound;
    case 'tokenFired':
      return content.tokens.get(event.token).sound;
    case 'roomEntered':
      return content.rooms.get(event.room).sound;
    case 'eventBegan':
      return content.events.get(event.event).sound;
    case 'moveStarted':
      return content.enemies.find(battle.enemies[event.who]?.id ?? '')?.sound;
    case 'variableChanged':
      return content.variables.find(event.variable)?.sound;
    case 'statusChanged':
      return event.change > 0 && !event.decayed
        ? content.statuses.get(event.status).sound
        : undefined;
    case 'hookRan':
      return soundIn(lookUp(content, event.cause));
    default:
      return undefined;
  }
}
