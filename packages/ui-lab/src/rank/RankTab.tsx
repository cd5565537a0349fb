import { InputError, type Piece } from '@game/kernel';
import { piecesToRank, usualRuns } from '@game/lab';
import { useT } from '@game/ui';
import { useMemo, type ReactElement } from 'react';
import { Panel } from '../Panel.tsx';
import { countOptions, Select } from '../Select.tsx';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import { metricsOf, optionsTaken } from '../setup/fights.ts';
import { changeForm } from '../setup/settings.ts';
import type { Workbench } from '../setup/workbench.ts';
import { TaskBar } from '../work/TaskBar.tsx';
import { useJob } from '../work/use-job.ts';
import { RankResult } from './RankResult.tsx';

const RUN_COUNTS = [200, 500, 2000, 5000, 14_000, 50_000];

const FEWEST_A_PIECE = 5;

/** Those that go with the setup, such as its character's. */
function piecesFor({ id, game, options }: Workbench, kind: string | undefined): Piece[] {
  try {
    return piecesToRank(game, { game: id, seed: 0, kind, options });
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Rates every card, weapon or the like from one batch. */
export function RankTab({ bench }: { bench: Workbench }): ReactElement {
  const [t, labelFor] = [useT(), useLabel()];
  const job = useJob(bench, 'rank');
  const { id, game, setup, settings } = bench;
  const form = settings.rank ?? {};
  const kinds = useMemo(() => [...new Set(game.pieces?.().map(({ kind }) => kind))], [game]);
  const kind = kinds.find((each) => each === form.kind) ?? kinds[0];
  const ofKind = useMemo(() => piecesFor(bench, kind), [bench, kind]);
  const metrics = useMemo(
    () =>
      metricsOf(game, {
        scenario: setup.fight?.scenario,
        options: { ...setup.fight?.options, ...setup.options },
      }),
    [game, setup],
  );
  const rarities = [...new Set(ofKind.flatMap(({ rarity }) => rarity ?? []))];
  const rarity = rarities.find((each) => each === form.rarity);
  const metric = metrics.find((each) => each === form.metric);
  const pieces = ofKind.filter((piece) => piece.rarity === (rarity ?? piece.rarity));
  const runs = form.runs ?? usualRuns(pieces);
  const takesPieces = optionsTaken(game, setup.fight?.scenario).includes('add');
  const help =
    kind === undefined ? m.rankTab.noPieces : takesPieces ? m.rankTab.help : m.rankTab.notHere;
  return (
    <>
      <Panel title={t(m.rankTab.title)}>
        <p className="text-sm text-muted">{t(help)}</p>
        {kind !== undefined && (
          <TaskBar
            job={job}
            label={t(m.rankTab.rank, { n: pieces.length })}
            disabled={!takesPieces || pieces.length === 0}
            onStart={() => job.start({ type: 'rank', setup, job: { kind, rarity, metric, runs } })}
          >
            <Select
              label={t(m.rankTab.kind)}
              value={kind}
              options={kinds.map((each) => [each, labelFor(each)])}
              onChange={(picked) => changeForm(id, 'rank', { kind: picked })}
            />
            {rarities.length > 1 && (
              <Select
                label={t(m.rankTab.rarity)}
                value={rarity ?? ''}
                options={[
                  ['', t(m.rankTab.anyRarity)],
                  ...rarities.map((each) => [each, labelFor(each)] as const),
                ]}
                onChange={(picked) => changeForm(id, 'rank', { rarity: picked })}
              />
            )}
            <Select
              label={t(m.rankTab.by)}
              value={metric ?? ''}
              options={['', ...metrics].map((each) => [each, labelFor(each || 'winRate')])}
              onChange={(picked) => changeForm(id, 'rank', { metric: picked })}
            />
            <Select
              label={t(m.rankTab.runs)}
              value={runs}
              options={countOptions(
                RUN_COUNTS.filter((count) => count >= FEWEST_A_PIECE * pieces.length),
                runs,
                usualRuns(pieces),
              )}
              onChange={(count) => changeForm(id, 'rank', { runs: count })}
            />
          </TaskBar>
        )}
      </Panel>
      {job.experiment && <RankResult bench={bench} experiment={job.experiment} />}
    </>
  );
}
