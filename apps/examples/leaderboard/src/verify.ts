import { loadSalu } from '@game/catalog/cards';
import { hashData, isRecord, Playback, readRecord, type Replay } from '@game/kernel';
import { Refused } from './refused.ts';

export const engine = loadSalu().engines.run;

/** The engine also takes `add` and `remove`, with which a player could start with any deck. */
const FAIR_OPTIONS = ['character', 'difficulty'];
/** Several times the longest run. It bounds the work that one request can ask for. */
const MOST_ACTIONS = 10_000;

export interface Verified {
  readonly score: number;
  readonly outcome: 'victory' | 'defeat';
  readonly character: string;
  /** Of the final state, so that a copy of a run is known however its file was changed. */
  readonly fingerprint: string;
}

function refuse(code: string, message: string): never {
  throw new Refused(422, code, message);
}

/** A replay can be a true record of a game that is not this contest's. */
function checkTerms({ seed, options, rulesVersion, actions }: Replay, contestSeed: string): void {
  if (seed !== contestSeed) refuse('wrongSeed', `This contest's seed is "${contestSeed}".`);
  if (!isRecord(options) || Object.keys(options).some((key) => !FAIR_OPTIONS.includes(key)))
    refuse('foreignOptions', `A run may set only its ${FAIR_OPTIONS.join(' and ')}.`);
  if (rulesVersion !== engine.rulesVersion)
    refuse('otherRules', `This contest plays version ${engine.rulesVersion} of the rules.`);
  if (actions.length > MOST_ACTIONS)
    refuse('tooLong', `A run may have at most ${MOST_ACTIONS} actions.`);
}

/** Plays a replay or a save again, and trusts only what comes out. Throws `Refused` or `InputError`. */
export function verify(input: unknown, contestSeed: string): Verified {
  const record = readRecord(input);
  const replay = record.type === 'save' ? record.replay : record;
  checkTerms(replay, contestSeed);

  // This throws for a replay of another game, or one with a pack that is not loaded here.
  const playback = new Playback(engine, replay);
  const { changedPacks, divergence } = playback;
  if (changedPacks.length > 0)
    refuse('changedPacks', `These packs are not the contest's: ${changedPacks.join(', ')}.`);
  if (divergence) refuse('diverged', `At action ${divergence.action}: ${divergence.message}`);

  const { game } = playback.at(playback.length);
  const { outcome, score, character } = game.view();
  if (outcome === 'ongoing') refuse('unfinished', 'The run has not ended.');
  return { score: score.total, outcome, character, fingerprint: hashData(game.serialize()) };
}
