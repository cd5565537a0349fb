import { thingKind, type Property, type Model } from '@game/kernel/engine';
import { PLAYER, type Combatant } from '../battle/combatant.ts';
import { statOf } from '../battle/numbers.ts';
import type { Reader } from '../battle/reader.ts';
import type { StatusDefinition } from '../content/definitions.ts';
import { STATS } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { propertiesOf } from './properties.ts';

const TEXT = m.model.fighter;
const property = propertiesOf<Combatant>();
const ids = (statuses: readonly StatusDefinition[]): string[] => statuses.map(({ id }) => id);
const held = ({ statuses }: Combatant): StatusDefinition[] =>
  statuses.filter(({ stacks }) => stacks !== 0).map(({ trait }) => trait);

/** A stat of the player's that starts from a rule. */
function ruled(
  doc: string,
  stat: 'energy' | 'draw' | 'handLimit' | 'potionSlots' | 'tokenSlots',
): Property<Reader, Combatant> {
  return property('number', doc, TEXT.stats[stat], ({ slot }, { state }) =>
    slot === PLAYER ? statOf(state, state.content.rules[stat], STATS[stat]) : 0,
  );
}

export const fighterKind: Model<Reader>['kinds'][string] = thingKind<Reader, Combatant>({
  doc: 'The player or an enemy. A dead one can still be read, but is in no list.',
  section: 'enemies',
  find: (slot, { state }) => (typeof slot === 'number' ? state.fighters[slot] : undefined),
  definition: ({ definition }) => definition,
  properties: {
    hp: property('number', 'HP.', TEXT.hp, ({ hp }) => hp),
    maxHp: property('number', 'Max HP.', TEXT.maxHp, ({ maxHp }) => maxHp),
    missingHp: property(
      'number',
      'How far HP is below its max.',
      TEXT.missingHp,
      ({ hp, maxHp }) => maxHp - hp,
    ),
    hpPercent: property(
      'number',
      'HP as a percent of its max, rounded up.',
      TEXT.hpPercent,
      ({ hp, maxHp }) => Math.ceil((100 * hp) / maxHp),
    ),
    block: property('number', 'Block.', TEXT.block, ({ block }) => block),
    stacks: {
      ...property(
        'number',
        'The stacks of a status.',
        TEXT.stacks,
        ({ statuses }, _battle, id) => statuses.find(({ trait }) => trait.id === id)?.stacks ?? 0,
      ),
      takes: 'status',
    },
    statuses: property('status[]', 'In the order gained.', TEXT.statuses, (fighter) =>
      ids(held(fighter)),
    ),
    debuffs: property(
      'status[]',
      'Its bad statuses, and good ones below 0.',
      TEXT.debuffs,
      (fighter, battle) => ids(battle.debuffsOf(fighter)),
    ),
    buffs: property('status[]', 'Its other statuses.', TEXT.buffs, (fighter, battle) =>
      ids(held(fighter).filter((each) => !battle.debuffsOf(fighter).includes(each))),
    ),
    isPlayer: property(
      'test',
      'Whether it is the player.',
      TEXT.isPlayer,
      ({ slot }) => slot === PLAYER,
    ),
    isElite: property(
      'test',
      'Whether its tier is elite.',
      TEXT.isElite,
      ({ definition }) => definition?.tier === 'elite',
    ),
    isBoss: property(
      'test',
      'Whether its tier is boss.',
      TEXT.isBoss,
      ({ definition }) => definition?.tier === 'boss',
    ),
    isMinion: property(
      'test',
      'Whether it is a minion.',
      TEXT.isMinion,
      ({ definition }) => definition?.minion ?? false,
    ),
    isAlive: property(
      'test',
      'Whether it is still in the battle.',
      TEXT.isAlive,
      ({ hp }) => hp > 0,
    ),
    isAttacking: property(
      'test',
      'Whether its intent is an attack.',
      TEXT.isAttacking,
      (fighter, battle) => battle.isAttacking(fighter),
    ),
    energy: property('number', "The player's energy now.", TEXT.energy, ({ slot }, { energy }) =>
      slot === PLAYER ? energy : 0,
    ),
    gold: property('number', "The player's gold.", TEXT.gold, ({ slot }, { gold }) =>
      slot === PLAYER ? gold : 0,
    ),
    energyPerTurn: ruled('The stat `energy`.', 'energy'),
    drawPerTurn: ruled('The stat `draw`.', 'draw'),
    handLimit: ruled('The most cards in the hand.', 'handLimit'),
    potionSlots: ruled('The room in the belt.', 'potionSlots'),
    tokenSlots: ruled('The room in the row of tokens.', 'tokenSlots'),
    blockKept: property(
      'number',
      'The most Block that it keeps between turns.',
      m.modifiers.statWords.blockKept,
      (fighter, { state }) => statOf(state, 0, STATS.blockKept, fighter),
    ),
  },
});
