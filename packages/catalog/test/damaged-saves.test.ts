import { randomBot, type Run, type RunView } from '@game/battle-engine';
import { InputError, Playback, Seat, Session, type Engine, type Game } from '@game/kernel';
import { parseFile } from '@game/kernel/files';
import { describe, expect, it } from 'vitest';
import { loadSalu } from '../src/cards/index.ts';
import { randomActions, throughJson } from './helpers.ts';
import { salu } from './positions.ts';

type Tree = Record<string, unknown>;

const JUNK = [undefined, null, -1, 0, 77, 0.5, Number.MAX_SAFE_INTEGER, '__proto__', [], {}];

/** Copies of the data, each with one value replaced or removed. */
function* damaged(data: unknown, skip: readonly string[]): Generator<unknown> {
  if (typeof data !== 'object' || data === null) return;
  for (const [key, value] of Object.entries(data)) {
    if (skip.includes(key)) continue;
    for (const junk of [...JUNK, ...damaged(value, skip)]) {
      yield Object.assign((Array.isArray(data) ? [...data] : { ...data }) as Tree, { [key]: junk });
    }
  }
}

function midSweep(): Session<Game> {
  const session = Session.start(salu.engines.battle, 1, {
    player: { statuses: { echoing: 1 }, relics: ['conch'] },
    deck: ['wide_arc', 'stoke'],
    enemies: [
      { id: 'gremlin', hp: 1 },
      { hp: 30, moves: [[{ type: 'damage', amount: 2 }]] },
    ],
  });
  session.apply({ type: 'play', card: 0 });
  return session as Session<Game>;
}

/** A short map keeps the save, and so the test, small. */
const brief = loadSalu([
  {
    format: 2,
    id: 'brief',
    version: '1.0.0',
    game: 'cards',
    requires: { cards: '*', enemies: '*' },
    characters: [
      { id: 'walker', name: 'Walker', deck: ['strike', 'defend'], maxHp: 999, gold: 999 },
    ],
    patches: [
      { target: 'act1', set: { rows: 3 } },
      {
        target: 'rest',
        set: {
          effects: [
            { type: 'shop', cards: 1, relics: 1, potions: 1 },
            { type: 'fight', victory: [{ type: 'rewardCard' }] },
          ],
        },
      },
    ],
  },
]).engines.run;

function at(stage: RunView['stage']): Session<Game> {
  const session = Session.start(brief, 1, { character: 'walker' });
  const seat = new Seat<Run>(session, 1);
  while (session.view().stage !== stage) session.apply(seat.ask(randomBot));
  return session as Session<Game>;
}

/** Whether `open` went through. Anything that it throws must be an `InputError`. */
function opens(open: () => void): boolean {
  try {
    open();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return false;
  }
}

describe.each<[string, Engine, Session<Game>, string[]]>([
  ['in the middle of a choice', salu.engines.battle, midSweep(), []],
  ['at a reward', brief, at('offers'), ['replay', 'cards', 'chance']],
  ['in a shop, with a fight to come', brief, at('shop'), ['replay', 'cards', 'chance']],
])('a save made %s', (_when, engine, session, skip) => {
  const save = throughJson(session.save());

  it('with any one value damaged is refused, or plays on', { tags: 'slow' }, () => {
    const results = Array.from(damaged(save, ['packs', ...skip]), (input) =>
      opens(() => {
        const loaded = Session.load(engine, throughJson(input));
        for (const action of randomActions(loaded, 1, 3)) loaded.apply(action);
        loaded.view();
        expect(loaded.actions().length > 0).toBe(loaded.outcome() === 'ongoing');
      }),
    );
    expect(new Set(results)).toEqual(new Set([true, false]));
  });

  it('with its replay damaged is refused, or plays as far as it agrees', () => {
    const short = {
      ...save.replay,
      actions: save.replay.actions.slice(0, 2),
      hashes: save.replay.hashes.slice(0, 3),
    };
    for (const input of damaged(short, ['packs', 'hashes'])) {
      opens(() => {
        const playback = new Playback(engine, throughJson(input));
        const sound = new Playback(engine, short).at(playback.length).game;
        if (playback.divergence?.action !== 0)
          expect(playback.at(playback.length).game.serialize()).toEqual(sound.serialize());
      });
    }
  });

  it('that was cut short is refused', () => {
    const text = JSON.stringify(save);
    for (let length = 0; length < text.length; length += 97) {
      expect(() => Session.load(engine, parseFile(text.slice(0, length), 'save.json'))).toThrow(
        InputError,
      );
    }
  });
});
