import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { GAMES } from '@game/catalog';
import { ContentFault, Playback, Session } from '@game/kernel';
import type { LoadedGame, Document, Game, Random, Save } from '@game/kernel';
import { parseFile } from '@game/kernel/files';
import { readTargets } from '@game/sim';
import { readReplayLink } from '@game/ui';

import { STORED } from '../test/releases.ts';
import { mutateBytes, mutateData } from './mutate.ts';
import { auditMutatedSheet } from './sheets.ts';

const samples = await Promise.all(
  STORED.map(async (stored) => ({ ...stored, game: await GAMES[stored.id].load([]) })),
);

function mutated({ path, read }: (typeof samples)[number], name: string, random: Random): Document {
  return random.next() < 0.25
    ? parseFile(mutateBytes(readFileSync(path(name)), random), name)
    : parseFile(JSON.stringify(mutateData(read(name).data, random)), 'input.json');
}

/** A valid state has a move unless it has ended, takes the moves that it lists, and can be saved and opened. */
function playOn({ engines }: LoadedGame, session: Session<Game>, random: Random): void {
  for (let taken = 0; taken < 12 && session.outcome() === 'ongoing'; taken++) {
    const played = session.apply(random.pick(session.actions()));
    if (!played.ok && !played.fault)
      throw new Error(`A listed action was refused: ${played.message}`);
  }
  try {
    Session.load(engines.run, JSON.parse(JSON.stringify(session.save())));
  } catch (error) {
    throw new Error(`What it saved does not open: ${(error as Error).message}`, { cause: error });
  }
}

function watch({ engines }: LoadedGame, input: unknown): void {
  const playback = new Playback(engines.run, input);
  playback.at(playback.length).game.view();
}

function shortReplay({ read }: (typeof samples)[number]): object {
  const { replay } = read('save.json').data as Save;
  // Without hashes, a changed action is played on from.
  return { ...replay, actions: replay.actions.slice(0, 16), hashes: replay.hashes.slice(0, 1) };
}

/** Each feeds one mutated input to a reader, and uses what comes of it. */
export const READERS: Readonly<Record<string, (random: Random, folder: string) => unknown>> = {
  async packs(random) {
    const sample = random.pick(samples);
    const game = await GAMES[sample.id].load([mutated(sample, sample.pack, random)]);
    for (const scenario of game.scenarios(sample.read('pack/scenarios.yaml'))) scenario.run();
    try {
      playOn(game, Session.start(game.engines.run, 1, {}), random);
    } catch (error) {
      if (!(error instanceof ContentFault)) throw error;
    }
  },
  saves(random) {
    const sample = random.pick(samples);
    playOn(
      sample.game,
      Session.load(sample.game.engines.run, mutated(sample, 'save.json', random)),
      random,
    );
  },
  replays(random) {
    const sample = random.pick(samples);
    watch(sample.game, mutateData(shortReplay(sample), random));
  },
  async links(random) {
    const sample = random.pick(samples);
    const pack = (data: unknown): Buffer => deflateSync(JSON.stringify(data));
    const replay = shortReplay(sample);
    const code = random.pick([
      () => pack(mutateData(replay, random)).toString('base64url'),
      () => mutateBytes(pack(replay), random).toString('base64url'),
      () => mutateBytes(Buffer.from(pack(replay).toString('base64url')), random).toString(),
    ])();
    watch(sample.game, await readReplayLink(code));
  },
  targets: (random) => readTargets(mutated(random.pick(samples), 'targets.yaml', random)),
  sheets: auditMutatedSheet,
};
