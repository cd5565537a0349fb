// What expressions can read of a fighter.
import type { Text } from '@game/kernel';
import { NONE, thingKind, type Property, type Site, type Type } from '@game/kernel/engine';
import { ATTACK, HERO, type Fighter, type HeldStatus } from '../battle/fighter.ts';
import { contextOfMove, foeOf, keyOfMove, skillsOf, targetOf } from '../battle/move-rules.ts';
import { modified, statContextOf, statOf } from '../battle/stats.ts';
import { roundsLeft } from '../battle/statuses.ts';
import { PLAIN_ENEMY, STATS, type StatName } from '../content/fields.ts';
import { luckOf, activeGear } from '../hero/stats.ts';
import { m } from '../messages/index.ts';
import type { SagaState } from '../saga/state.ts';

/** What the model needs of a stage. */
export interface Context {
  readonly state: SagaState;
  readonly site: Site;
}

const { fighter: TEXT, stats: STAT_TEXT } = m.model;

function property(
  type: Type,
  text: Text,
  doc: string,
  read: (
    fighter: Fighter,
    state: SagaState,
    argument: string,
  ) => ReturnType<Property<Context, Fighter>['read']>,
  takes?: Type,
): Property<Context, Fighter> {
  return {
    doc,
    type,
    text,
    takes,
    read: (fighter, { state }, argument) => read(fighter, state, String(argument)),
  };
}

const PLAIN_STATS = [
  'attack',
  'defense',
  'speed',
  'critRate',
  'critDamage',
  'dodge',
  'evasion',
  'critEvasion',
  'damageDealt',
  'damageTaken',
  'healing',
  'healingDealt',
  'threat',
  'turns',
] as const satisfies readonly StatName[];

const stats = PLAIN_STATS.map(
  (stat) =>
    [
      stat,
      property('number', STAT_TEXT[stat], 'The stat, with its modifiers.', (it, state) =>
        statOf(state, it, STATS[stat]),
      ),
    ] as const,
);

const isHero = ({ slot }: Fighter): boolean => slot === HERO;
const held = ({ statuses }: Fighter, id: string): HeldStatus | undefined =>
  statuses.find(({ status }) => status.id === id);

export const fighter = thingKind<Context, Fighter>({
  doc: 'The hero, an ally or an enemy. One who has fallen is still there, at 0 HP, but in no list of those who stand.',
  section: 'enemies',
  find: (slot, { state }) => (typeof slot === 'number' ? state.fighters[slot] : undefined),
  definition: ({ enemy, ally }) => enemy ?? ally,
  properties: {
    hp: property('number', TEXT.hp, 'HP.', ({ hp }) => hp),
    maxHp: property('number', STAT_TEXT.maxHp, 'Max HP.', ({ maxHp }) => maxHp),
    missingHp: property(
      'number',
      TEXT.missingHp,
      'How far HP is below its max.',
      ({ hp, maxHp }) => maxHp - hp,
    ),
    hpPercent: property(
      'number',
      TEXT.hpPercent,
      'HP as a percent of its max, rounded up.',
      ({ hp, maxHp }) => Math.ceil((100 * hp) / maxHp),
    ),
    mp: property(
      'number',
      TEXT.mp,
      'Only the hero has any. For others, use a variable.',
      (it, { progress }) => (isHero(it) ? progress.mp : 0),
    ),
    maxMp: property('number', STAT_TEXT.maxMp, 'Only the hero has any.', (it, state) =>
      isHero(it) ? state.stats.maxMp : 0,
    ),
    luck: property('number', STAT_TEXT.luck, 'Only the hero has any.', (it, state) =>
      isHero(it) ? luckOf(state) : 0,
    ),
    level: property('number', TEXT.level, "An ally has the hero's.", ({ level }) => level),
    ...Object.fromEntries(stats),
    accuracy: property('number', STAT_TEXT.accuracy, 'That of its plain attack.', (it, state) =>
      statOf(state, it, STATS.accuracy, contextOfMove(state, it, ATTACK)),
    ),
    elementRate: property(
      'number',
      TEXT.elementRate,
      'The percent that a hit of an element on it counts for.',
      (it, state, id) => {
        const context = statContextOf(state, state.content.elements.get(id), it);
        return modified(state, it, STATS.elementRate, 100 * context.amount, {
          ...context,
          other: NONE,
        });
      },
      'element',
    ),
    bounty: property(
      'number',
      TEXT.bounty,
      'The gold that beating it is worth, before any bonus.',
      ({ numbers }) => numbers.gold,
    ),
    element: property('element', TEXT.element, 'Its own.', ({ element }) => element.id),
    ally: property(
      'ally',
      TEXT.ally,
      "Its definition, if it is an ally: `it.ally == 'wolf'`.",
      ({ ally }) => ally?.id,
    ),
    stacks: property(
      'number',
      TEXT.stacks,
      'Of a status; 0 without it.',
      (it, _state, id) => held(it, id)?.stacks ?? 0,
      'status',
    ),
    rounds: property(
      'number',
      TEXT.rounds,
      'Left of a status, this one included; 0 if it is not timed.',
      (it, state, id) => roundsLeft(state, held(it, id)?.until) ?? 0,
      'status',
    ),
    statuses: property('status[]', TEXT.statuses, 'In the order gained.', ({ statuses }) =>
      statuses.map(({ status }) => status.id),
    ),
    passives: property('passive[]', TEXT.passives, 'With perks and twists.', ({ traits }) =>
      traits.held.flatMap(({ trait }) => (trait.section === 'passives' ? trait.id : [])),
    ),
    equipment: property('equipment[]', TEXT.equipment, 'What the hero wears.', (it, state) =>
      isHero(it) ? activeGear(state).map(({ equipment }) => equipment) : [],
    ),
    skills: property('move[]', TEXT.skills, 'Those that it has in battle.', (it, state) =>
      skillsOf(state, it),
    ),
    cooldown: property(
      'number',
      TEXT.cooldown,
      'The rounds until a skill is ready.',
      ({ readyAt }, { battle }, id) => Math.max(0, readyAt.get(id) - (battle?.round ?? 0)),
      'move',
    ),
    move: property(
      'move',
      TEXT.move,
      "This round's, once it is picked.",
      (it) => it.move && keyOfMove(it, it.move),
    ),
    lastMove: property(
      'move',
      TEXT.lastMove,
      "The last round's.",
      (it) => it.lastMove && keyOfMove(it, it.lastMove),
    ),
    aim: property(
      'fighter',
      TEXT.aim,
      'Whom its move is aimed at.',
      (it, state) => (it.move ? targetOf(state, it, it.move) : foeOf(state, it))?.slot,
    ),
    isPlayer: property('test', TEXT.isPlayer, 'Whether it is the hero.', isHero),
    isAlly: property(
      'test',
      TEXT.isAlly,
      "Whether it is an ally of the hero's.",
      ({ ally }) => ally !== undefined,
    ),
    isEnemy: property(
      'test',
      TEXT.isEnemy,
      'Whether it fights the hero.',
      ({ enemy }) => enemy !== undefined,
    ),
    isElite: property(
      'test',
      TEXT.isElite,
      'Whether its enemy type is `elite`.',
      ({ enemy }) => enemy?.type === 'elite',
    ),
    isBoss: property(
      'test',
      TEXT.isBoss,
      'Whether its enemy type is neither `normal` nor `elite`.',
      ({ enemy }) => enemy && enemy.type !== PLAIN_ENEMY && enemy.type !== 'elite',
    ),
    isSummoned: property(
      'test',
      TEXT.isSummoned,
      'Whether `summon` or `call` brought it.',
      ({ summoned }) => summoned,
    ),
    isFallen: property(
      'test',
      TEXT.isFallen,
      'Whether it has fallen or left.',
      ({ fallen }) => fallen,
    ),
    isDefending: property(
      'test',
      TEXT.isDefending,
      'Whether it has defended in this round.',
      ({ defending }) => defending,
    ),
    isStunned: property(
      'test',
      TEXT.isStunned,
      'Whether a status that `stuns` holds it.',
      ({ stun }) => stun !== undefined,
    ),
  },
});
