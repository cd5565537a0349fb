import { didYouMean, Playback, readRecord, refuse } from '@game/kernel';
import type { Document, Engine, Game, LoadedGame } from '@game/kernel';
import { m } from '../messages/index.ts';
import type { Terminal } from '../output/terminal.ts';
import type { GameScreens } from '../play/screens.ts';
import { stepThrough } from './stepper.ts';

export interface ReplayRequest {
  /** A replay or a save. */
  readonly document: Document;
  readonly json?: boolean;
  /** Given this, it is first shown action by action, on the screens of the game as it was recorded. */
  stepWith?(game: LoadedGame): GameScreens | Promise<GameScreens>;
}

function printVerdict(terminal: Terminal, engine: Engine, playback: Playback<Game>): void {
  const { t, colors } = terminal;
  const { length, divergence, changedPacks } = playback;
  const { rulesVersion, truncated } = playback.replay;
  const packs = changedPacks.join(', ');
  if (packs) terminal.print(t(m.replay.packsChanged, { packs }));
  if (rulesVersion !== engine.rulesVersion && !engine.earlier?.(rulesVersion))
    terminal.print(t(m.replay.rulesChanged));
  if (truncated) terminal.print(t(m.replay.truncated));
  terminal.print(
    divergence
      ? `${colors.red('✗')} ${t(m.replay.diverges, { ...divergence })}`
      : `${colors.green('✓')} ${t(m.replay.asRecorded, { length, outcome: playback.at(length).game.outcome() })}`,
  );
}

/** Plays a recording again and prints the verdict. Resolves to whether all of it plays as recorded. */
export async function showReplay(
  terminal: Terminal,
  current: LoadedGame,
  request: ReplayRequest,
): Promise<boolean> {
  const { document } = request;
  const record = readRecord(document);
  const { mode } = record;
  const { packs } = record.type === 'save' ? record.replay : record;
  const game = { ...((await current.asRecorded?.(packs)) ?? current), title: current.title };
  const engine =
    new Map(Object.entries(game.engines)).get(mode) ??
    refuse(
      `The game has no mode "${mode}".`,
      didYouMean(mode, Object.keys(game.engines)),
      document.file,
    );
  const playback = new Playback(engine, document);
  const { length, divergence, changedPacks } = playback;

  if (request.stepWith) await stepThrough(terminal, await request.stepWith(game), playback);
  if (request.json)
    terminal.printJson({
      game: record.game,
      mode,
      ok: !divergence,
      actions: playback.replay.actions.length,
      played: length,
      outcome: playback.at(length).game.outcome(),
      divergence,
      changedPacks,
    });
  else printVerdict(terminal, engine, playback);
  return !divergence;
}
