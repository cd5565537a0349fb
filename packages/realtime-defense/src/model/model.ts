// What packs can write expressions about.
import { NONE, type Model } from '@game/kernel/engine';
import { PLAYER, STAT_NAMES, STATS, TICKS_PER_SECOND } from '../content/terms.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { m } from '../messages/index.ts';
import type { Context } from '../run/context.ts';
import { definitionKinds } from './definitions.ts';
import { details, events } from './events.ts';
import { enemyKeys, fighter } from './fighters.ts';
import { names } from './names.ts';
import { piece } from './pieces.ts';
import { stats } from './stats.ts';

const { causes } = m.model;

/** What an item or a character can answer or modify without a runtime. */
const PLAIN_TOPICS = new Set<object>([
  ...Object.values(TRIGGERS),
  ...STAT_NAMES.map((stat) => STATS[stat]),
]);

const HELD_BY_ENEMIES = ['enemies', 'statuses', 'variables'];

export const model: Model<Context> = {
  actor: 'fighter',
  kinds: { fighter, piece, ...definitionKinds },
  names,
  details,
  events,
  stats,
  causes: {
    weapons: ['weapon', causes.weapon],
    items: ['item', causes.item],
    characters: ['character', causes.character],
    enemies: ['enemy', causes.enemy],
    statuses: ['status', causes.status],
    drops: ['drop', causes.drop],
  },
  resources: {
    hp: {
      text: m.model.fighter.hp,
      available: ({ hp }) => hp - 1,
      pay: (amount, run) => run.loseHp(amount),
    },
    gold: {
      text: m.model.gold,
      available: ({ gold }) => gold,
      pay: (amount, run) => run.gainGold(-Math.ceil(amount)),
    },
  },
  results: 'fighter',
  ticksPerSecond: TICKS_PER_SECOND,
  target: ({ site }) => (site.other === NONE ? undefined : site.other),
  actors: (run, sections) =>
    HELD_BY_ENEMIES.some((section) => sections.has(section))
      ? [PLAYER, ...enemyKeys(run)]
      : [PLAYER],
  needsRuntime: (topic, section) =>
    !PLAIN_TOPICS.has(topic) || (section !== 'items' && section !== 'characters'),
};
