import { localize, say, type Language, type Phrase, type Slots, type Text } from '@game/kernel';
import type { Content } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { DefenseEvent } from '../run/events.ts';
import { formatNumber } from './writer.ts';

const TOO_FREQUENT: readonly DefenseEvent['type'][] = [
  'fired',
  'hit',
  'blast',
  'ability',
  'healed',
  'collected',
];

export function isNotable(event: DefenseEvent): boolean {
  return event.type === 'killed' ? event.chest : !TOO_FREQUENT.includes(event.type);
}

/** One line of the log, or nothing for an event that is not notable. */
export function describeEvent(event: DefenseEvent, content: Content, language: Language): Phrase {
  const t = (template: Text, slots?: Slots): Phrase => say(template, language, slots);
  const named = (template: Text, { name }: { name: Text }, n = 0): Phrase =>
    t(template, { name: localize(name, language), n });
  if (!isNotable(event)) return [];
  switch (event.type) {
    case 'waveStarted':
      return t(m.log.waveBegins, { n: event.wave });
    case 'waveCleared':
      return t(m.log.waveIsCleared, { n: event.wave });
    case 'lineHit':
      return t(m.log.hitsLaneFor, {
        name: localize(content.enemies.find(event.enemy ?? '')?.name ?? m.log.aBolt, language),
        lane: event.lane + 1,
        n: formatNumber(event.damage),
      });
    case 'lineFell':
      return t(m.log.lineHasFallen);
    case 'killed':
      return named(m.log.dropsAChest, content.enemies.get(event.enemy));
    case 'escaped':
      return named(m.log.escapes, content.enemies.get(event.enemy));
    case 'phaseChanged':
      return named(m.log.entersPhase, content.enemies.get(event.enemy), event.phase + 1);
    case 'leveledUp':
      return t(m.log.youReachLevel, { n: event.level });
    case 'bonusPicked':
      return named(m.log.youTake, content.bonuses.get(event.bonus));
    case 'chestOpened':
      return named(m.log.theChestHolds, content.items.get(event.item));
    case 'itemGained':
      return named(m.log.youGain, content.items.get(event.item));
    case 'bought':
      return named(m.log.youBuy, content.weapons.get(event.weapon));
    case 'merged':
      return named(m.log.mergesToTier, content.weapons.get(event.weapon), event.tier);
    case 'sold':
      return t(m.log.soldForGold, { n: event.gold });
    case 'moved':
      return t(m.log.pieceMoved);
    case 'rerolled':
      return t(m.log.shopRestocked);
    case 'columnBought':
      return t(m.log.bayGainsColumn);
    default:
      return [];
  }
}
