import { isPartial, writeExperiment } from '@game/lab';
import { Button, download, useLanguage, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { useSetupWords } from '../setup/use-setup-words.ts';
import type { Workbench } from '../setup/workbench.ts';
import { isBusy, questionOf, slotOf, useTasks } from '../work/tasks.ts';
import { headlineOf } from './headline.ts';
import { keep, type Kept } from './kept.ts';
import { NameField } from './NameField.tsx';

interface Props {
  readonly bench: Workbench;
  readonly kept: Kept;
  readonly ticked: boolean;
  readonly onTick: (on: boolean) => void;
  readonly onReopen: () => void;
  readonly onDelete: () => void;
}

const fileNameOf = (name: string): string =>
  (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['experiment']).join('-').slice(0, 60);

export function ExperimentRow({
  bench,
  kept,
  ticked,
  onTick,
  onReopen,
  onDelete,
}: Props): ReactElement {
  const [t, language, wordsFor] = [useT(), useLanguage(), useSetupWords(bench)];
  const { experiment } = kept;
  const { name, type, setup, date } = experiment;
  const question = questionOf(type);
  // Reopening would stop that work.
  const isTaken = useTasks(
    (tasks) => question !== 'sim' && isBusy(tasks[slotOf(bench.id, question)]),
  );
  const about = [
    t(m.experiments.types[type]),
    ...(type === 'check' || type === 'tune'
      ? []
      : [wordsFor(setup, 'fight'), wordsFor(setup, 'bot')]),
    t(m.experiments.editCount, { count: setup.edits.length }),
    new Date(date).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  const lacking = setup.packs.filter(
    ({ file, data }) =>
      data === undefined && !bench.offered.some((each) => each.module && each.file === file),
  );
  return (
    <li className="border-b border-white/10 py-2 text-sm">
      <div role="group" aria-label={name} className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <div className="flex flex-[1_1_16rem] items-center gap-2">
          <label className="grid min-h-11 w-7 shrink-0 items-center">
            <input
              type="checkbox"
              aria-label={t(m.experiments.tick, { name })}
              checked={ticked}
              onChange={({ target }) => onTick(target.checked)}
              className="size-5 accent-accent"
            />
          </label>
          <NameField kept={kept} label={t(m.common.name)} />
        </div>
        <div className="flex flex-wrap gap-2 *:px-3 max-md:pl-9">
          <Button disabled={isTaken} onClick={onReopen}>
            {t(m.experiments.reopen)}
          </Button>
          <Button onClick={() => download(fileNameOf(name), writeExperiment(experiment), 1)}>
            {t(m.experiments.export)}
          </Button>
          <Button onClick={onDelete}>{t(m.experiments.delete)}</Button>
        </div>
        <p className="w-full pl-9 wrap-anywhere">
          {headlineOf(t, bench.game, experiment)}{' '}
          {isPartial(experiment) && <b className="text-[#f3d77a]">{t(m.experiments.partial)}</b>}
          <small className="block text-muted">{about.join(' · ')}</small>
          {isTaken && <small className="block text-muted">{t(m.experiments.taken)}</small>}
          {lacking.length > 0 && (
            <small className="block text-bad">
              {t(m.experiments.lacksCode, { files: lacking.map(({ file }) => file).join(', ') })}
            </small>
          )}
        </p>
        {kept.unsaved && (
          <p className="flex items-center gap-3 pl-9 text-bad">
            {t(m.experiments.unsaved)}
            <Button className="px-3 text-ink" onClick={() => keep(experiment, kept.key)}>
              {t(m.experiments.tryAgain)}
            </Button>
          </p>
        )}
      </div>
    </li>
  );
}
