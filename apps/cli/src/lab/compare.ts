import { findPiece, withPiece } from '@game/lab';
import { compare, type Comparison, type Difference } from '@game/sim';
import { EXIT, type ExitCode } from '../host.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { refuse } from '../input/files.ts';
import { recipeOf, seedOf, USUAL_RUNS, type BatchFlags } from './flags.ts';
import { loadGame, type Recipe } from './recipe.ts';
import { present, warnOfFaults } from './reports/present.ts';
import { shown, type Figure, type Sheet } from './reports/sheet.ts';
import { titleOf } from './sim.ts';
import { Workshop } from './workshop.ts';

interface Flags extends BatchFlags {
  readonly withPack?: string[];
  readonly withRules?: string;
  readonly withBot?: string;
  readonly add?: string[];
  readonly remove?: string[];
  readonly withDifficulty?: string;
}

function sheetOf(terminal: Terminal, { before, after, winRate, metrics }: Comparison): Sheet {
  const { t } = terminal;
  const verdictOf = ({ clear, difference }: Difference): string => {
    if (!clear) return t({ en: 'no clear difference', zh: '无明显差异' });
    return (difference ?? 0) > 0 ? t({ en: 'higher', zh: '升高' }) : t({ en: 'lower', zh: '降低' });
  };
  const figureOf = (
    name: string,
    change: Difference,
    sides: readonly (string | number)[],
  ): Figure => ({
    name,
    estimate: change.difference,
    interval: change.ci95,
    band: { min: 0, max: 0 },
    cells: [...sides, verdictOf(change)],
  });
  const [from, to] = [shown(before.winRate, 'percent'), shown(after.winRate, 'percent')];
  return {
    title: titleOf(terminal, before),
    headlines: [
      t(
        {
          en: 'Won {from} before and {to} after: {verdict}',
          zh: '胜率由 {from} 变为 {to}：{verdict}',
        },
        { from, to, verdict: verdictOf(winRate) },
      ),
    ],
    columns: [
      t({ en: 'Before', zh: '改动前' }),
      t({ en: 'After', zh: '改动后' }),
      t({ en: 'Verdict', zh: '结论' }),
    ],
    figures: [
      { ...figureOf('winRate', winRate, [from, to]), unit: 'points' },
      ...Object.entries(metrics).map(([name, change]) =>
        figureOf(
          name,
          change,
          [before, after].map((side) => side.metrics[name]?.mean ?? ''),
        ),
      ),
    ],
    footnotes: [
      t({
        en: 'Each estimate is after minus before, on the same seeds. About one row in twenty looks clear by chance.',
        zh: '估计值为相同种子下改动后减去改动前。约二十行中会有一行因巧合而显得有差异。',
      }),
    ],
  };
}

/** Both sides play where the pieces are at home, unless a flag says otherwise. */
async function withPieces(before: Recipe, after: Recipe, flags: Flags): Promise<[Recipe, Recipe]> {
  let [home, options] = [{}, after.options];
  for (const change of ['add', 'remove'] as const) {
    for (const name of flags[change] ?? []) {
      if (after.scenario) refuse(`--${change} is for whole runs.`, 'Edit a copy of the scenario.');
      const piece = findPiece(await loadGame(after), name);
      home = { ...piece.options, ...home };
      options = withPiece(options, change, piece);
    }
  }
  return [
    { ...before, options: { ...home, ...before.options } },
    { ...after, options: { ...home, ...options } },
  ];
}

export async function compareSides(
  terminal: Terminal,
  what: string | undefined,
  flags: Flags,
): Promise<ExitCode> {
  const { input } = terminal;
  const changed: Flags = {
    ...flags,
    pack: [...(flags.pack ?? []), ...(flags.withPack ?? [])],
    rules: flags.withRules ?? flags.rules,
    bot: flags.withBot ?? flags.bot,
    difficulty: flags.withDifficulty ?? flags.difficulty,
  };
  const comparison = await Workshop.open(terminal, flags, async (workshop) => {
    const sides = await withPieces(
      await recipeOf(input, what, flags),
      await recipeOf(input, what, changed),
      flags,
    );
    const [before, after] = [await workshop.setup(sides[0]), await workshop.setup(sides[1])];
    const runs = flags.runs ?? before.usualRuns ?? USUAL_RUNS;
    return compare({ before, after, runs, seed: seedOf(flags) }, workshop.watch);
  });
  await present(terminal, flags, comparison, sheetOf(terminal, comparison));
  const faults = [comparison.before.faults, comparison.after.faults];
  const count = faults.reduce((sum, side) => sum + side.count, 0);
  const examples = faults.flatMap(({ first }) =>
    first.map(({ run, message }) => `#${run}: ${message}`),
  );
  return warnOfFaults(terminal, count, examples) ? EXIT.checkFailed : EXIT.ok;
}
