import type { GameId } from '@game/catalog';
import { didYouMean, Playback, readRecord, type LoadedGame, type Game } from '@game/kernel';
import type { Salu } from '@game/catalog/cards';
import type { KeyboardWarrior } from '@game/catalog/defense';
import { EXIT, type ExitCode } from '../host.ts';
import { readUnicodeDocument, refuse } from '../input/files.ts';
import { loadOneGame } from '../input/games.ts';
import { stepThrough, type DrawStep } from '../terminal/stepper.ts';
import type { Terminal } from '../terminal/terminal.ts';

interface Flags {
  readonly pack?: string[];
  readonly step?: boolean;
  readonly json?: boolean;
}

const STEPS: Readonly<Record<GameId, (terminal: Terminal, game: LoadedGame) => Promise<DrawStep>>> =
  {
    cards: async (terminal, game) =>
      (await import('../salu/replay-step.ts')).saluStep(terminal, game as Salu),
    defense: async (terminal, game) =>
      (await import('../defense/replay-step.ts')).defenseStep(terminal, game as KeyboardWarrior),
    rpg: async (terminal) => (await import('../saga/replay-step.ts')).sagaStep(terminal),
  };

const OUTCOMES = {
  ongoing: { en: 'is still going', zh: '尚未结束' },
  victory: { en: 'was won', zh: '以胜利告终' },
  defeat: { en: 'was lost', zh: '以失败告终' },
};

function printVerdict(terminal: Terminal, playback: Playback<Game>, rulesChanged: boolean): void {
  const { t, colors } = terminal;
  const { length, divergence, changedPacks } = playback;
  if (changedPacks.length > 0) {
    terminal.print(
      t(
        { en: 'Not as recorded: the packs {packs}.', zh: '这些内容包与录制时不同：{packs}。' },
        { packs: changedPacks.join(', ') },
      ),
    );
  }
  if (rulesChanged)
    terminal.print(
      t({
        en: 'It was recorded under another version of the rules.',
        zh: '录制时使用的是另一版规则。',
      }),
    );
  if (playback.replay.truncated)
    terminal.print(
      t({
        en: 'The game went on past the longest replay, so this is only its first part.',
        zh: '对局超出了回放的长度上限，因此这里只有开头的部分。',
      }),
    );
  if (!divergence) {
    const outcome = t(OUTCOMES[playback.at(length).game.outcome()]);
    const line = t(
      {
        en: 'All {length} actions play as recorded. The game {outcome}.',
        zh: '全部 {length} 个行动与记录一致，对局{outcome}。',
      },
      { length, outcome },
    );
    return terminal.print(`${colors.green('✓')} ${line}`);
  }
  const { action, message } = divergence;
  const line =
    action === 0
      ? t(
          {
            en: 'The replay differs from its very start. {message}',
            zh: '回放从开局起就不一致。{message}',
          },
          { message },
        )
      : t(
          {
            en: 'Action {action} is the first that differs. {message}',
            zh: '第 {action} 个行动起不一致。{message}',
          },
          { action, message },
        );
  terminal.print(`${colors.red('✗')} ${line}`);
}

export async function replay(terminal: Terminal, file: string, flags: Flags): Promise<ExitCode> {
  const document = readUnicodeDocument(terminal.input, file);
  const record = readRecord(document);
  const today = await loadOneGame(terminal.input, flags.pack, record.game, file);
  const { packs } = record.type === 'save' ? record.replay : record;
  const game = (await today.asRecorded?.(packs)) ?? today;
  const engine = new Map(Object.entries(game.engines)).get(record.mode);
  if (!engine)
    refuse(
      `The game has no mode "${record.mode}".`,
      didYouMean(record.mode, Object.keys(game.engines)),
      file,
    );
  const playback = new Playback(engine, document);
  const { length, divergence, changedPacks } = playback;

  if (flags.step)
    await stepThrough(terminal, playback, await STEPS[record.game as GameId](terminal, game));
  if (flags.json) {
    const outcome = playback.at(length).game.outcome();
    const actions = playback.replay.actions.length;
    terminal.printJson({
      game: record.game,
      mode: record.mode,
      ok: !divergence,
      actions,
      played: length,
      outcome,
      divergence,
      changedPacks,
    });
  } else {
    const { rulesVersion } = playback.replay;
    const rulesChanged = rulesVersion !== engine.rulesVersion && !engine.earlier?.(rulesVersion);
    printVerdict(terminal, playback, rulesChanged);
  }
  return divergence ? EXIT.checkFailed : EXIT.ok;
}
