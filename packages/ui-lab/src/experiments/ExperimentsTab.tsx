import { refuse } from '@game/kernel';
import { readExperiment } from '@game/lab';
import { Button, ErrorText, FileButton, readPickedFile, useHost, useT } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { Alert } from '../Alert.tsx';
import { Panel } from '../Panel.tsx';
import { m } from '../messages/index.ts';
import { changeLabSettings, pickGame } from '../setup/settings.ts';
import type { Workbench } from '../setup/workbench.ts';
import { questionOf, showExperiment, type Question } from '../work/tasks.ts';
import { ExperimentRow } from './ExperimentRow.tsx';
import { discard, keep, useKept, type Kept } from './kept.ts';
import { settingsFor } from './reopen.ts';
import { SideBySide } from './SideBySide.tsx';

interface Props {
  readonly bench: Workbench;
  readonly onShow: (question: Question) => void;
}

/** The game's kept experiments, to be reopened, set side by side, exported and imported. */
export function ExperimentsTab({ bench, onShow }: Props): ReactElement {
  const t = useT();
  const { games } = useHost();
  const { all, unreadable } = useKept();
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [news, setNews] = useState<{ error?: unknown; deleted?: Kept; imported?: string }>({});
  const listed = all.filter(({ experiment }) => experiment.setup.game === bench.id);
  const compared = ticked.flatMap(
    (key) => listed.find((each) => each.key === key)?.experiment ?? [],
  );
  const { error, deleted, imported } = news;

  async function open(file: File): Promise<void> {
    const experiment = readExperiment(await readPickedFile(file));
    const { game } = experiment.setup;
    if (!games.some(({ id }) => id === game))
      refuse(
        `This site has no game ${JSON.stringify(game)}.`,
        'Open it in that game’s Lab.',
        file.name,
      );
    keep(experiment);
    setNews({ imported: experiment.name });
    pickGame(game);
  }

  function reopen({ key, experiment }: Kept): void {
    changeLabSettings(bench.id, (settings) => settingsFor(bench, settings, experiment));
    showExperiment(experiment, key);
    onShow(questionOf(experiment.type));
  }

  return (
    <>
      <Panel title={t(m.experiments.title)}>
        <div className="flex flex-wrap items-center gap-3 text-sm">
          <p className="flex-[1_1_16rem] text-muted">
            {t(listed.length > 0 ? m.experiments.help : m.experiments.none)}
          </p>
          <FileButton
            className="px-3"
            onPick={(file) => open(file).catch((error: unknown) => setNews({ error }))}
          >
            {t(m.experiments.import)}
          </FileButton>
        </div>
        {error !== undefined && (
          <Alert>
            <ErrorText error={error} />
          </Alert>
        )}
        {unreadable > 0 && <Alert>{t(m.experiments.unreadable, { count: unreadable })}</Alert>}
        <div
          role="status"
          className="flex items-center gap-3 text-sm wrap-anywhere text-good empty:hidden"
        >
          {imported !== undefined && t(m.experiments.imported, { name: imported })}
          {deleted && !all.some(({ key }) => key === deleted.key) && (
            <>
              {t(m.experiments.deleted, { name: deleted.experiment.name })}
              <Button
                autoFocus
                className="shrink-0 px-3 text-ink"
                onClick={() => keep(deleted.experiment, deleted.key)}
              >
                {t(m.experiments.restore)}
              </Button>
            </>
          )}
        </div>
        <ul className={compared.length > 1 ? 'max-h-96 overflow-y-auto px-1' : 'px-1'}>
          {listed.map((kept) => (
            <ExperimentRow
              key={kept.key}
              {...{ bench, kept }}
              ticked={ticked.includes(kept.key)}
              onTick={(on) =>
                setTicked(on ? [...ticked, kept.key] : ticked.filter((key) => key !== kept.key))
              }
              onReopen={() => reopen(kept)}
              onDelete={() => (discard(kept), setNews({ deleted: kept }))}
            />
          ))}
        </ul>
      </Panel>
      {compared.length > 1 && <SideBySide bench={bench} experiments={compared} />}
    </>
  );
}
