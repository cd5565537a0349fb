import { InputError, type Problem } from '@game/kernel';
import { EXIT, type ExitCode } from '../host.ts';
import { packsOf, seedOf } from '../lab/flags.ts';
import { Workshop } from '../lab/workshop.ts';
import { locate } from '../input/packs.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { printChecked } from './check-report.ts';
import { lint, type Warning } from './lint.ts';
import { loadSubject, type Subject } from './subject.ts';
import { tour, weigh, type Tour, type Worth } from './trials.ts';

interface Flags {
  readonly pack?: string[];
  readonly static?: boolean;
  readonly runs: number;
  readonly seed: string;
  readonly workers?: number;
  readonly json?: boolean;
}

export interface PackChecked {
  /** Whether it is valid and nothing broke. Warnings do not count. */
  readonly ok: boolean;
  readonly pack?: {
    readonly id: string;
    readonly version: string;
    readonly game: string;
    readonly counts: Readonly<Record<string, number>>;
  };
  readonly problems: readonly Problem[];
  readonly warnings: readonly Warning[];
  readonly play?: Tour;
  readonly worth?: readonly Worth[];
  readonly partial: boolean;
}

async function examine(
  terminal: Terminal,
  subject: Subject,
  path: string,
  flags: Flags,
): Promise<PackChecked> {
  const {
    game,
    pack: { id, version, ineffective },
  } = subject;
  const pack = { id, version, game: subject.id, counts: game.content.counts(id) };
  if (ineffective.length > 0) throw new InputError('invalid', ineffective);
  // Some rules can be checked only against a whole game, such as that an act has a boss.
  game.engines.run.start(0, {});
  const valid = { ok: true, pack, problems: [], warnings: [], partial: false };
  if (flags.static) return valid;
  const warnings = lint(subject);
  const recipe = {
    ...terminal.input,
    game: { stock: subject.id },
    packs: packsOf([...(flags.pack ?? []), path]),
  };
  return Workshop.open(terminal, flags, async (workshop) => {
    const seed = seedOf(flags);
    const play = await tour(subject, flags.runs, seed, workshop.watch);
    const sound = play.finds.length === 0 && !play.partial;
    const worth = sound ? await weigh(subject, recipe, workshop, flags.runs, seed) : [];
    const partial = workshop.watch.signal?.aborted === true;
    return { ...valid, ok: sound && !partial, warnings, play, worth, partial };
  });
}

export async function packCheck(terminal: Terminal, path: string, flags: Flags): Promise<ExitCode> {
  const { input } = terminal;
  let checked: PackChecked;
  try {
    checked = await examine(terminal, await loadSubject(input, path, flags.pack), path, flags);
  } catch (error) {
    // A pack that is wrong fails its check. One that is not there, or needs a flag, was not checked at all.
    if (
      !(error instanceof InputError) ||
      error.code === 'needsFlag' ||
      ![path, ...(flags.pack ?? [])].every((each) => locate(input.cwd, each))
    )
      throw error;
    terminal.warn(error.message);
    checked = { ok: false, problems: error.problems, warnings: [], partial: false };
  }
  if (flags.json) terminal.printJson(checked);
  else printChecked(terminal, checked, [...(flags.pack ?? []), path]);
  return checked.ok ? EXIT.ok : EXIT.checkFailed;
}
