import {
  definitionOf,
  fightersIn,
  type Content,
  type SagaEvent,
  type SagaView,
} from '@game/rpg-engine';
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
  companionEquipped: 'guard',
  rested: 'boon',
  paid: 'coin',
  questTaken: 'flick',
  bountyTaken: 'flick',
  battleBegan: 'thud',
};

/** The `sound` of the definition that acts in an event. A fighter's is that of its moves. */
export function ownSoundOf(content: Content, view: SagaView, event: SagaEvent): Sound | undefined {
  switch (event.type) {
    case 'moved': {
      const { kind, id = '' } = event.move;
      const used = kind === 'skill' ? content.skills.find(id) : content.items.find(id);
      if (used?.sound || (kind !== 'attack' && kind !== 'skill')) return used?.sound;
      const { enemy, ally } = fightersIn(view).find(({ slot }) => slot === event.who) ?? {};
      if (enemy) return content.enemies.get(enemy).sound;
      if (ally) return content.allies.get(ally).sound;
      return content.heroes.all.at(-1)?.sound;
    }
    case 'statusChanged':
      return event.stacks > 0 ? content.statuses.get(event.status).sound : undefined;
    case 'hit':
      return content.elements.get(event.element).sound;
    case 'hpChanged':
      return event.source && definitionOf(content, event.source)?.sound;
    case 'equipped':
      return content.equipment.get(event.gear.equipment).sound;
    case 'awakened':
      return content.passives.get(event.passive).sound;
    case 'questTaken':
    case 'questDone':
      return content.quests.get(event.quest).sound;
    case 'adventureBegan':
      return content.adventures.get(event.adventure).sound;
    case 'weatherChanged':
      return content.weathers.get(event.weather).sound;
    default:
      return undefined;
  }
}

export function soundOf(event: SagaEvent): Sound | undefined {
  if (event.type === 'hit') return event.damage.isCrit ? 'clang' : 'hit';
  if (event.type === 'hpChanged') return event.by > 0 ? 'boon' : 'bane';
  return IN_BATTLE[event.type];
}
