// The player and the enemies, as expressions see them.
import { thingKind, type Property } from '@game/kernel/engine';
import { PLAYER, STAT_NAMES, TICKS_PER_SECOND, type StatName } from '../content/terms.ts';
import type { Enemy } from '../field/entities.ts';
import { m } from '../messages/index.ts';
import type { Context } from '../run/context.ts';
import { statOf } from '../run/stats.ts';
import { stacksOf, statusesOf } from '../run/statuses.ts';
import { STAT_TERMS } from '../text/glossary.ts';

const TEXT = m.model.fighter;

/** The player is `null`. */
type Fighter = Enemy | null;
type Own = Property<Context, Fighter>;

const keyOf = (who: Fighter): number => who?.id ?? PLAYER;
const hpOf = (who: Fighter, run: Context): number => (who ?? run).hp;
const maxHpOf = (who: Fighter, run: Context): number => (who ?? run).maxHp;

function number(name: keyof typeof TEXT, doc: string, read: Own['read']): Own {
  return { doc, type: 'number', text: TEXT[name], read };
}

function test(name: keyof typeof TEXT, doc: string, read: (who: Fighter) => boolean): Own {
  return { doc, type: 'test', text: TEXT[name], read };
}

function stat(name: StatName): Own {
  return {
    doc: name === 'armor' ? 'Its armor.' : "The player's stat. An enemy's is 0.",
    type: 'number',
    text: STAT_TERMS[name].name,
    steady: true,
    read(who, { state }) {
      if (!who) return statOf(state, name).total;
      return name === 'armor' ? state.modified(name, who.definition.armor, who.id) : 0;
    },
  };
}

/** The player is the whole line, and so is level with every lane. */
function distance(a: Fighter, b: Fighter): number {
  const [along, across] = [(a?.x ?? 0) - (b?.x ?? 0), a && b ? a.y - b.y : 0];
  return Math.sqrt(along * along + across * across);
}

export const fighter = thingKind<Context, Fighter>({
  doc: 'The player or an enemy. One that has just died or reached the line can be read until its hooks have run.',
  section: 'enemies',
  find: (key, { state }) => (key === PLAYER ? null : state.roster.get(key as number)),
  definition: (who) => who?.definition,
  properties: {
    ...Object.fromEntries(STAT_NAMES.map((name) => [name, stat(name)])),
    hp: number('hp', 'Its HP.', hpOf),
    maxHp: number('maxHp', 'Its max HP.', maxHpOf),
    missingHp: number('missingHp', 'How far HP is below its max.', (who, run) =>
      Math.max(0, maxHpOf(who, run) - hpOf(who, run)),
    ),
    hpPercent: number('hpPercent', 'HP as a percent of its max, rounded up.', (who, run) =>
      Math.ceil((100 * hpOf(who, run)) / maxHpOf(who, run)),
    ),
    stacks: {
      ...number('stacks', 'Its stacks of a status.', (who, { state }, id) =>
        stacksOf(state, keyOf(who), id),
      ),
      takes: 'status',
    },
    statuses: {
      doc: 'The statuses that it has.',
      type: 'status[]',
      text: TEXT.statuses,
      read: (who, { state }) => statusesOf(state, keyOf(who)).map(({ status }) => status.id),
    },
    lane: number('lane', "An enemy's lane, from 0.", (who) => who?.lane),
    x: number('x', 'Pixels from the line.', (who) => who?.x),
    distance: {
      ...number('distance', 'Pixels to another fighter.', (who, { state }, other) =>
        distance(who, state.roster.get(other as number) ?? null),
      ),
      takes: 'fighter',
    },
    age: number(
      'age',
      'Seconds on the field.',
      (who, { state }) => (who?.age ?? state.tick) / TICKS_PER_SECOND,
    ),
    damage: number(
      'damage',
      "An enemy's damage at the line, before the wave scales it.",
      (who, { state }) => (who ? state.modified('damage', who.definition.damage, who.id) : 0),
    ),
    speed: number(
      'speed',
      "An enemy's pixels a second, before slows and the difficulty.",
      (who, { state }) =>
        who ? state.modified('speed', who.definition.phases[who.phase]?.speed ?? 0, who.id) : 0,
    ),
    burn: number('burn', 'The damage a second that it burns for.', (who) =>
      who?.burnTicks ? who.burn : 0,
    ),
    isPlayer: test('isPlayer', 'Whether it is the player.', (who) => !who),
    isElite: test('isElite', 'Whether it is an elite.', (who) => who?.definition.rank === 'elite'),
    isBoss: test('isBoss', 'Whether it is a boss.', (who) => who?.definition.rank === 'boss'),
    isSummoned: test('isSummoned', 'Whether it gives no reward.', (who) => who?.bounty === 0),
    isAlive: test('isAlive', 'Whether it is still on the field.', (who) => !who?.gone),
    isBurning: test('isBurning', 'Whether it burns.', (who) => Boolean(who?.burnTicks)),
    isSlowed: test('isSlowed', 'Whether it is slowed.', (who) => Boolean(who?.slowTicks)),
    isStunned: test('isStunned', 'Whether it is stunned.', (who) => Boolean(who?.stunTicks)),
  },
});

/** The living enemies, by lane and then from the line outward, as of the last tick. In a `for`, one that has just gone counts. */
export function enemyKeys({ state, site }: Context): number[] {
  const { items, count } = state.field.enemies;
  const [keys, about] = [[] as number[], site.scope?.$about];
  for (let index = 0; index < count; index++) {
    const enemy = items[index] as Enemy;
    if (!enemy.gone || enemy.id === about) keys.push(enemy.id);
  }
  return keys;
}
