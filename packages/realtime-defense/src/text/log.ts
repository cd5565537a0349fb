import { localize, say, type Language, type Phrase, type Slots, type Text } from '@game/kernel';
import type { Content } from '../content/definitions.ts';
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
      return t({ en: 'Wave {n} begins.', zh: '第{n}波开始。' }, { n: event.wave });
    case 'waveCleared':
      return t({ en: 'Wave {n} is cleared.', zh: '第{n}波结束。' }, { n: event.wave });
    case 'lineHit':
      return t(
        { en: '{name} hits lane {lane} for {n}.', zh: '{name}击中第{lane}路，造成{n}点伤害。' },
        {
          name: localize(
            content.enemies.find(event.enemy ?? '')?.name ?? { en: 'A bolt', zh: '飞弹' },
            language,
          ),
          lane: event.lane + 1,
          n: formatNumber(event.damage),
        },
      );
    case 'lineFell':
      return t({ en: 'The line has fallen.', zh: '防线失守。' });
    case 'killed':
      return named(
        { en: '{name} drops a chest.', zh: '{name}掉落了宝箱。' },
        content.enemies.get(event.enemy),
      );
    case 'escaped':
      return named(
        { en: '{name} escapes.', zh: '{name}逃走了。' },
        content.enemies.get(event.enemy),
      );
    case 'phaseChanged':
      return named(
        { en: '{name} enters phase {n}.', zh: '{name}进入第{n}阶段。' },
        content.enemies.get(event.enemy),
        event.phase + 1,
      );
    case 'leveledUp':
      return t({ en: 'You reach level {n}.', zh: '你升到了{n}级。' }, { n: event.level });
    case 'bonusPicked':
      return named(
        { en: 'You take {name}.', zh: '你选择了{name}。' },
        content.bonuses.get(event.bonus),
      );
    case 'chestOpened':
      return named(
        { en: 'The chest holds {name}.', zh: '宝箱里是{name}。' },
        content.items.get(event.item),
      );
    case 'itemGained':
      return named(
        { en: 'You gain {name}.', zh: '你获得了{name}。' },
        content.items.get(event.item),
      );
    case 'bought':
      return named(
        { en: 'You buy {name}.', zh: '你买下了{name}。' },
        content.weapons.get(event.weapon),
      );
    case 'merged':
      return named(
        { en: '{name} merges to tier {n}.', zh: '{name}合成为{n}级。' },
        content.weapons.get(event.weapon),
        event.tier,
      );
    case 'sold':
      return t({ en: 'Sold for {n} gold.', zh: '卖出，获得{n}金币。' }, { n: event.gold });
    case 'moved':
      return t({ en: 'A piece is moved.', zh: '移动了一个弹药。' });
    case 'rerolled':
      return t({ en: 'The shop is restocked.', zh: '商店已刷新。' });
    case 'columnBought':
      return t({ en: 'The bay gains a column.', zh: '弹仓增加了一列。' });
    default:
      return [];
  }
}
