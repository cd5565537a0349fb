/** @module-tag slow */
import { greedyBot, hardestDifficulty, randomBot } from '@game/battle-engine';
import type { Run, RunEvent, RunOptions, RunView } from '@game/battle-engine';
import type { Pack } from '@game/battle-engine/authoring';
import { hashData, Seat, type Bot } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { loadSalu } from '../src/cards/index.ts';
import { stock, throughJson } from './helpers.ts';

/** npm names the script that it is running, on every platform. */
const RELEASE = process.env.npm_lifecycle_event === 'test:release';
const RUNS = RELEASE ? 5000 : 66;
const BATCH = RELEASE ? 100 : RUNS;
const MOST_ACTIONS = 30_000;

/** Lets random play reach the last act, and so meet its enemies and events. */
const sturdy: Pack = {
  format: 2,
  id: 'sturdy',
  version: '1.0.0',
  game: 'cards',
  requires: { cards: '*' },
  patches: stock.content.characters.all.map(({ id }) => ({ target: id, set: { maxHp: 1500 } })),
};

const PLAYERS: readonly [name: string, Bot<Run>, typeof stock][] = [
  ['random', randomBot, stock],
  ['greedy', greedyBot, stock],
  ['sturdy random', randomBot, loadSalu([sturdy])],
];

const { content } = stock;
const used = new Set<string>();

function note(event: RunEvent): void {
  if (event.type === 'cardPlayed') used.add(`cards ${event.card.replace('+', '')}`);
  else if (event.type === 'cardDrawn' && content.cards.get(event.card).unplayable)
    used.add(`cards ${event.card}`);
  else if (event.type === 'potionUsed') used.add(`potions ${event.potion}`);
  else if (event.type === 'eventBegan') used.add(`events ${event.event}`);
  else if (event.type === 'summoned') used.add(`enemies ${event.enemy}`);
  else if (event.type === 'fightBegan') event.enemies.forEach((id) => used.add(`enemies ${id}`));
}

/** The invariants that a view breaks. */
function broken({ battle, stage, outcome, deck, path, map }: RunView): string[] {
  const { player, enemies, hand, draw, discard, exhaust, powers, playing, relics } = battle;
  const counts = [
    battle.gold,
    battle.energy,
    ...[player, ...enemies].flatMap(({ hp, block }) => [hp, block]),
  ];
  const uids = [hand, draw, discard, exhaust, powers, playing ?? []].flat().map(({ uid }) => uid);
  return Object.entries({
    'counts are whole and not negative': counts.every((n) => Number.isSafeInteger(n) && n >= 0),
    'HP is within its maximum': [player, ...enemies].every(({ hp, maxHp }) => hp <= maxHp),
    'death is defeat': (player.hp === 0) === (outcome === 'defeat'),
    'only a battle has enemies': stage === 'over' || (stage === 'battle') === enemies.length > 0,
    'five enemies at most': enemies.length <= 5,
    'the hand is within its limit': hand.length <= content.rules.handLimit,
    'no card is doubled': new Set(uids).size === uids.length,
    'no card is lost': deck.every(({ uid }) => uids.includes(uid)),
    'a relic is held once': new Set(relics.map(({ id }) => id)).size === relics.length,
    'the path is on the map': path.every(
      (column, row) => row === 0 || map[row - 1]?.[path[row - 1]!]?.next.includes(column),
    ),
  }).flatMap(([rule, holds]) => (holds ? [] : rule));
}

function play(seed: number, bot: Bot<Run>, { engines }: typeof stock, options: RunOptions): void {
  let run = engines.run.start(seed, options, note);
  let seat = new Seat<Run>(run, seed);
  for (let taken = 0; run.outcome() === 'ongoing'; taken++) {
    if (taken === MOST_ACTIONS) throw new Error('The run stalled.');
    const action = seat.ask(bot);
    const result = run.apply(action);
    if (!result.ok) throw new Error(`${JSON.stringify(action)} was refused: ${result.code}`);
    // A view costs many actions, so within a turn only some are checked.
    if (action.type === 'play' && taken % 5 > 0) continue;
    const view = run.view();
    for (const { id } of view.battle.relics) used.add(`relics ${id}`);
    if (broken(view).length > 0)
      throw new Error(`After ${taken} actions: ${broken(view).join('; ')}`);
    if (taken % 97 > 0) continue;
    const saved = throughJson(run.serialize());
    run = engines.run.restore(saved);
    expect(hashData(run.serialize())).toBe(hashData(saved));
    run.listen(note);
    seat = new Seat<Run>(run, `${seed}/${taken}`);
  }
}

describe(`${RUNS} runs of every character at every difficulty`, () => {
  const characters = content.characters.all;
  const levels = hardestDifficulty(content) + 1;
  const batches = Array.from({ length: RUNS / BATCH }, (_, batch) => batch * BATCH);

  it.each(batches)(
    'end with no fault, stall or broken invariant, from run %i',
    (first) => {
      const failures: string[] = [];
      for (let seed = first; seed < first + BATCH; seed++) {
        const [name, bot, game] = PLAYERS[seed % PLAYERS.length]!;
        const round = Math.floor(seed / PLAYERS.length);
        const character = characters[round % characters.length]!.id;
        const difficulty = Math.floor(round / characters.length) % levels;
        try {
          play(seed, bot, game, { character, difficulty });
        } catch (error) {
          failures.push(
            `Seed ${seed}, ${name}, ${character}, difficulty ${difficulty}: ${String(error)}`,
          );
        }
      }
      expect(failures).toEqual([]);
    },
    600_000,
  );

  it.each(['cards', 'relics', 'potions', 'enemies', 'events'] as const)(
    `use ${RELEASE ? 'all' : 'most'} of the %s between them`,
    (section) => {
      const all = content[section].all.map(({ id }) => id).filter((id) => !id.endsWith('+'));
      const unused = all.filter((id) => !used.has(`${section} ${id}`));
      expect(unused.length, unused.join(', ')).toBeLessThanOrEqual(RELEASE ? 0 : all.length / 4);
    },
  );
});
