import type { Figure } from '../figure.ts';
import { Rounds } from '../measure.ts';
import { BIN, runNode, simArguments } from './game.ts';

const TELL_PEAK = `data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))`;

function peakOf(runs: number, workers: number): number {
  const { output } = runNode(['--import', TELL_PEAK, ...simArguments(runs, workers)]);
  return Number(output.trimEnd().split('\n').at(-1)) / 1024;
}

export async function memory(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [workers, name] of [
    [1, 'one thread'],
    [2, 'two threads'],
  ] as const) {
    const rounds = await Rounds.of(
      { few: () => peakOf(100_000, workers), many: () => peakOf(1_000_000, workers) },
      'MB',
      3,
    );
    figures.push({
      name: `Peak memory of 1,000,000 runs, to 100,000, ${name}`,
      ...rounds.ratio('many', 'few'),
      atMost: 1.2,
    });
  }
  return figures;
}

export async function help(): Promise<Figure[]> {
  const rounds = await Rounds.of(
    {
      bare: () => runNode(['-e', '']).milliseconds,
      help: () => runNode([BIN, '--help']).milliseconds,
    },
    'ms',
    21,
  );
  return [
    { name: 'Time of game --help, to bare Node', ...rounds.ratio('help', 'bare'), atMost: 3 },
  ];
}
