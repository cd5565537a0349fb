// What effects bring onto the field, and move on it. Between waves they do nothing.
import type { Phrase } from '@game/kernel';
import { amountField, field, flagField, type Amount, type Read } from '@game/kernel/engine';
import { liveLoadout } from '../bay/live-loadout.ts';
import { ref, type EnemyDefinition, type WeaponDefinition } from '../content/definitions.ts';
import { namedEnemy, spawnedEnemies } from '../content/enemy-sections.ts';
import { TOP_TIER } from '../content/terms.ts';
import { addDrop } from '../field/drops.ts';
import { NO_CELL } from '../field/hits.ts';
import { launch } from '../field/shots.ts';
import { pickLane, spawn } from '../field/spawning.ts';
import { build } from '../field/structures.ts';
import { m } from '../messages/index.ts';
import { within } from '../run/context.ts';
import type { RunContext, Words } from './contract.ts';
import { choiceField, eachEnemy, fighters, inner, liveKind, whom } from './targets.ts';

const TEXT = m.effects;
const MOST_AT_ONCE = 100;
const size = amountField({ min: 0 }, true);

const place = {
  lane: field.doc(field.optional(amountField({ min: 0 })), 'From 0. By default a random one.'),
  x: field.doc(field.optional(size), 'In pixels from the line.'),
};
const count = field.doc(field.orElse(amountField({ min: 0, max: MOST_AT_ONCE }), 1), 'Up to 100.');

type Place = Read<typeof place>;

/** Calls `make` so many times, each with a lane, and with `x` if one is given. */
function eachPlace(
  { lane, x, count }: Place & { count: Amount },
  run: RunContext,
  make: (lane: number, x: number | undefined) => void,
  anyLane = (): number => run.random.between(0, run.lanes - 1),
): void {
  const { stage, field } = inner(run).state;
  const given = lane && within(run.number(lane), 0, run.lanes - 1);
  const at = x && within(run.number(x), 0, field.geometry.length);
  const times = stage === 'wave' ? Math.min(MOST_AT_ONCE, run.number(count)) : 0;
  for (let made = 0; made < times; made++) make(given ?? anyLane(), at);
}

/** Players count lanes from 1. */
function where(
  { lane, x }: Place,
  words: Words,
  usual: Phrase = words.say(TEXT.randomLane),
): Phrase {
  const n = lane && words.number(lane.value ? lane : { ...lane, plus: lane.plus + 1 });
  const row = n ? words.say(lane.value ? TEXT.inLaneOf : TEXT.inLane, { n }) : usual;
  return x ? [...row, ...words.say(TEXT.atX, { n: words.number(x) })] : row;
}

const spawned = field.map(namedEnemy, (enemy): EnemyDefinition => {
  spawnedEnemies.add(enemy);
  return enemy;
});

export const fieldEffects = {
  launch: liveKind({
    doc: "Fires a weapon, or builds its structure, with no piece. It has the player's stats and modifiers.",
    fields: {
      weapon: choiceField<WeaponDefinition>('weapons', 'weapon'),
      tier: field.orElse(amountField({ min: 1, max: TOP_TIER }), 1),
      damage: field.doc(field.optional(size), 'In place of all that its damage would come to.'),
      count,
      ...place,
    },
    run(effect, run) {
      const { state } = inner(run);
      const tier = within(run.number(effect.tier), 1, TOP_TIER);
      for (const weapon of effect.weapon.all(run)) {
        if (!weapon.trajectory) continue;
        const own = liveLoadout(state, { uid: NO_CELL, weapon, tier }, []);
        const damage = effect.damage ? Math.max(0, run.number(effect.damage)) : own.damage;
        const loadout = { ...own, damage };
        eachPlace(effect, run, (lane, x) => {
          if (weapon.builds) return void build(state, loadout, lane, x);
          const { shots } = state.field;
          const first = shots.count;
          launch(state.field, loadout, lane, x ?? 0);
          // A new shot's first step reaches back to the line.
          for (let index = first; x && index < shots.count; index++) shots.at(index).age = 1;
        });
      }
    },
    describe: (effect, words) =>
      words.say(TEXT.launch, {
        what: effect.weapon.describe(words),
        where: where(effect, words),
        times: words.times(effect.count),
        damage: effect.damage ? words.say(TEXT.forDamage, { n: words.number(effect.damage) }) : '',
      }),
  }),
  spawn: liveKind({
    doc: 'Brings in enemies, by default at the far edge, unless 1,000 are on the field.',
    fields: {
      enemy: spawned,
      count,
      ...place,
      reward: field.doc(flagField, 'Whether they give their gold, XP and drops.'),
    },
    run(effect, run) {
      const { state } = inner(run);
      const { enemies, geometry } = state.field;
      const make = (lane: number, x = geometry.length): void => {
        if (enemies.count >= state.versioned.mostSummoned) return;
        const enemy = spawn(state, effect.enemy, lane, x, effect.reward ? 1 : 0);
        if (enemy) state.runtime?.report(1, enemy.id);
      };
      eachPlace(effect, run, make, () => pickLane(state, effect.enemy));
    },
    describe: (effect, words) =>
      words.say(TEXT.spawn, {
        what: words.name(effect.enemy),
        n: words.number(effect.count),
        where: where(effect, words, []),
      }),
  }),
  drop: liveKind({
    doc: 'Leaves drops on the field, by default halfway along it.',
    fields: { drop: ref('drops'), count, ...place },
    run(effect, run) {
      const { state } = inner(run);
      const { length, laneGap } = state.field.geometry;
      eachPlace(effect, run, (lane, x = length / 2) =>
        addDrop(state, { x, y: lane * laneGap }, 0, effect.drop),
      );
    },
    describe: (effect, words) =>
      words.say(TEXT.drop, {
        what: words.name(effect.drop),
        n: words.number(effect.count),
        where: where(effect, words, []),
      }),
  }),
  teleport: liveKind({
    doc: 'Moves enemies at once. What is left out stays as it is.',
    fields: { lane: field.optional(amountField({ min: 0 })), x: place.x, target: fighters },
    run({ lane, x, target }, run) {
      const [toLane, toX] = [lane && run.number(lane), x && run.number(x)];
      eachEnemy(target, run, (enemy) => run.teleport(enemy, toLane ?? enemy.lane, toX ?? enemy.x));
    },
    describe: (effect, words) =>
      words.say(TEXT.teleport, {
        who: whom(effect.target, words),
        where: where(effect, words, []),
      }),
  }),
};
