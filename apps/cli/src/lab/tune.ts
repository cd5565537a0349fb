import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { dialOf, productsOf, type Products } from '@game/lab';
import type { Text } from '@game/kernel';
import { tune, type Play, type Tuned, type Values } from '@game/sim';
import { EXIT, type ExitCode } from '../host.ts';
import { reasonOf, refuse } from '../input/files.ts';
import type { Terminal } from '../terminal/terminal.ts';

import { seedOf } from './flags.ts';
import { Plan, type PlanFlags } from './plan.ts';
import { loadGame, prepare, type Recipe } from './recipe.ts';
import { findingsTable, unitOf, warnOfMissingEvidence } from './reports/findings.ts';
import { present, warnOfFaults } from './reports/present.ts';
import { shown, type Sheet } from './reports/sheet.ts';
import { Workshop } from './workshop.ts';

interface Flags extends PlanFlags {
  readonly out?: string;
  readonly trials?: number;
}

const PRODUCTS = ['pack', 'rules', 'options'] as const satisfies readonly (keyof Products)[];

const OUTCOMES: Readonly<Record<Tuned['outcome'], Text>> = {
  met: {
    en: 'These values meet the targets on fresh seeds:',
    zh: '以下取值在新种子上达到了目标：',
  },
  inconclusive: {
    en: 'No target fails on fresh seeds, but the budget could not settle them all:',
    zh: '在新种子上没有目标未通过，但预算不足以全部确认：',
  },
  unreachable: {
    en: 'Not reachable within the bounds. The nearest miss:',
    zh: '在给定范围内无法达到目标。最接近的取值：',
  },
};

const NO_EVIDENCE: Text = {
  en: 'No values were found whose runs all end and measure every target. The best so far:',
  zh: '未找到能让对局都正常结束、且测得所有目标的取值。目前最好的取值：',
};

function lacksEvidence({ after, firstFault }: Tuned): boolean {
  return firstFault !== undefined || after.targets.some(({ estimate }) => estimate === null);
}

function headlinesOf({ t }: Terminal, tuned: Tuned): string[] {
  const { before, outcome, changes, outOfTrials, partial } = tuned;
  if (before.verdict === 'pass')
    return [t({ en: 'The targets are met already.', zh: '目标已经达到。' })];
  const cutShort = partial || (outOfTrials && outcome === 'unreachable');
  const best = {
    en: 'The search was cut short. The best so far:',
    zh: '搜索提前结束。目前最好的取值：',
  };
  const lines = changes.map(({ name, from, to }) =>
    t('  {name}: {from} → {to}', { name, from: `${from}`, to: `${to}` }),
  );
  const none = t({ en: '  no change', zh: '  不作改动' });
  const finished = lacksEvidence(tuned) ? NO_EVIDENCE : OUTCOMES[outcome];
  return [t(cutShort ? best : finished), ...(lines.length > 0 ? lines : [none])];
}

function sheetOf(terminal: Terminal, file: string, tuned: Tuned): Sheet {
  const { t } = terminal;
  const { columns, figures } = findingsTable(terminal, tuned.after);
  const earlier = tuned.before.targets.map((finding) => shown(finding.estimate, unitOf(finding)));
  return {
    title: t(
      { en: '{file}, {trials} trials', zh: '{file}，共尝试 {trials} 次' },
      { file, trials: tuned.trials },
    ),
    headlines: headlinesOf(terminal, tuned),
    columns: [t({ en: 'Before', zh: '调整前' }), ...columns],
    figures: figures.map((figure, at) => ({
      ...figure,
      cells: [earlier[at] ?? '', ...figure.cells],
    })),
    footnotes: [],
  };
}

function write({ host, t }: Terminal, folder: string, products: Products): string[] {
  return PRODUCTS.filter((name) => products[name] !== undefined).map((name) => {
    const file = join(folder, `${name}.json`);
    try {
      writeFileSync(resolve(host.cwd, file), `${JSON.stringify(products[name], null, 2)}\n`, {
        flag: 'wx',
      });
    } catch (error) {
      refuse(reasonOf(error), undefined, file);
    }
    return t({ en: 'Wrote {file}', zh: '已写入 {file}' }, { file });
  });
}

/** Before the search, so that a long one is not spent on a folder that cannot be used. */
function makeRoom(cwd: string, folder: string): void {
  const taken = PRODUCTS.map((name) => join(folder, `${name}.json`)).find((file) =>
    existsSync(resolve(cwd, file)),
  );
  if (taken) refuse('This file exists already.', 'Choose another folder for --out.', taken);
  try {
    mkdirSync(resolve(cwd, folder), { recursive: true });
  } catch (error) {
    refuse(reasonOf(error), undefined, folder);
  }
}

function using({ pack, rules, options }: Products): (recipe: Recipe) => Recipe {
  return (recipe) => ({
    ...recipe,
    packs: pack ? [...recipe.packs, { file: 'the tuned pack', data: pack }] : recipe.packs,
    options: { ...recipe.options, ...(rules && { rules }), ...options },
  });
}

export async function tuneTargets(
  terminal: Terminal,
  file: string,
  flags: Flags,
): Promise<ExitCode> {
  const { cwd } = terminal.host;
  const plan = await Plan.read(terminal.input, file, flags);
  if (flags.out !== undefined) makeRoom(cwd, flags.out);
  const [tuned, products] = await Workshop.open(terminal, flags, async (workshop) => {
    const first = plan.recipeOf(plan.written.targets[0]?.play as Play);
    const [game, { options }] = [await loadGame(first), await prepare(first)];
    const parameters = plan.written.parameters.map((each) => dialOf(game, options, each));
    const productsFor = (values: Values): Products =>
      productsOf(
        game,
        options,
        parameters.map((dial) => ({ ...dial, to: values[dial.name] as number })),
      );
    const tuned = await tune(
      {
        parameters,
        targets: (values) => plan.targets(workshop, using(productsFor(values))),
        seed: seedOf(flags),
        budget: plan.written.budget,
        trials: flags.trials,
      },
      workshop.watch,
    );
    return [tuned, productsFor(tuned.values)] as const;
  });
  await present(terminal, flags, { ...tuned, ...products }, sheetOf(terminal, file, tuned));
  if (!warnOfMissingEvidence(terminal, tuned.after) && tuned.firstFault !== undefined)
    warnOfFaults(terminal, 1, [tuned.firstFault]);
  if (lacksEvidence(tuned) || tuned.partial || tuned.outcome === 'unreachable')
    return EXIT.checkFailed;
  if (flags.out !== undefined)
    write(terminal, flags.out, products).forEach((line) => terminal.warn(line));
  return EXIT.ok;
}
