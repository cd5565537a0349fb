import type { LoadedGame } from '@game/kernel';
import { countVerdicts, percent, type Experiment } from '@game/lab';
import type { Translate } from '@game/ui';
import { m } from '../messages/index.ts';
import { appearanceIn, numberTitle } from '../setup/appearance.ts';

/** Its result in one line. */
export function headlineOf(t: Translate, game: LoadedGame, { type, result }: Experiment): string {
  const headlines = m.experiments.headlines;
  switch (type) {
    case 'sim':
      return t(headlines.sim, { rate: percent(result.winRate), runs: result.runs });
    case 'compare':
      return t(headlines.compare, {
        before: percent(result.before.winRate),
        after: percent(result.after.winRate),
      });
    case 'rank': {
      const { kind = '', id = '' } = result.items[0] ?? {};
      const name = t(appearanceIn(game, kind, id).name);
      return t(headlines.rank, { name, count: result.items.length });
    }
    case 'check':
      return t(...countVerdicts(result.targets));
    case 'sweep':
      return result.axes
        .map(({ parameter, min, max }) => `${numberTitle(t, game, parameter)} ${min} … ${max}`)
        .join(', ');
    case 'tune':
      return t(headlines.tune, {
        count: result.changes.length,
        verdicts: t(...countVerdicts(result.after.targets)),
      });
  }
}
