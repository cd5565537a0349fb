import { Button, Link, Picture, titleOf, useHost, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { Select } from '../Select.tsx';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import { changeLabSettings, pickGame } from './settings.ts';
import { isLeftOut, type PackChoice } from './open-game.ts';
import { RUN_COUNTS, type Experiment } from './experiment.ts';
import { useTargetTitle } from '../targets/target-title.ts';

export function GamePicker({ picked }: { picked: string }): ReactElement | false {
  const t = useT();
  const { games } = useHost();
  return (
    games.length > 1 && (
      <div role="group" aria-label={t(m.setup.game)} className="grid grid-cols-3 gap-2">
        {games.map((entry) => (
          <Button
            key={entry.id}

            aria-pressed={entry.id === picked}
            onClick={() => pickGame(entry.id)}
            className="flex-col justify-start gap-1 px-1 py-2 text-xs leading-tight aria-pressed:border-accent aria-pressed:bg-accent/20"
          >
            <Picture icon={entry.emblem} className="text-3xl" />
            <span className="my-auto">{t(titleOf(entry))}</span>
          </Button>
        ))}
      </div>
    )
  );
}

function Packs({
  experiment: { id, offered, settings, problem },
}: {
  experiment: Experiment;
}): ReactElement {
  const t = useT();
  const toggle = (choice: PackChoice, on: boolean): void =>
    changeLabSettings(id, ({ without }) => ({
      without: [
        ...without.filter((name) => !offered.some((each) => isLeftOut(each, [name]))),
        ...offered
          .filter((each) => (each === choice ? !on : isLeftOut(each, without)))
          .map(({ key }) => key),
      ],
    }));
  return (
    <fieldset className="col-span-2 min-w-0 text-sm">
      <legend className="text-muted">{t(m.common.packs)}</legend>
      {offered.map((choice, at) => (
        <label key={at} className="flex min-h-9 items-center gap-2 wrap-anywhere">
          <input
            type="checkbox"
            checked={!isLeftOut(choice, settings.without)}
            onChange={({ target }) => toggle(choice, target.checked)}
            className="size-5 shrink-0 accent-accent"
          />
          {choice.module === undefined && choice.key}{' '}
          <span className="text-muted">{choice.file}</span>
        </label>
      ))}
      <p className="flex min-h-9 items-center gap-2">
        {offered.length === 0 && t(m.setup.stockPacks)}
        <Link to="packs" className="text-accent underline">
          {t(m.setup.managePacks)}
        </Link>
      </p>
      {problem && (
        <p role="alert" className="wrap-anywhere whitespace-pre-wrap text-bad">
          {problem}
        </p>
      )}
    </fieldset>
  );
}

/** Who plays what, and how often. */
export function Setup({ experiment }: { experiment: Experiment }): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const { id, game, settings, fights, fight, recipe, runs } = experiment;
  const nameOf = useTargetTitle(game);
  const setOption = (option: string, value: string | number): void =>
    changeLabSettings(id, ({ options: { [option]: _old, ...others } }) => ({
      options: value === '' ? others : { ...others, [option]: value },
    }));
  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-2">
      {fights.length > 0 && (
        <Select
          label={t(m.common.play)}
          className="col-span-2"
          value={fight?.name ?? ''}
          options={[
            ['', t(m.common.wholeRuns)],
            ...fights.map((each) => [each.name, nameOf(each)] as const),
          ]}
          onChange={(name) => changeLabSettings(id, () => ({ fight: name, runs: undefined }))}
        />
      )}
      <Select
        label={t(m.common.bot)}
        value={recipe.bot}
        options={Object.keys(game.bots).map((name) => [name, labelFor(name)])}
        onChange={(bot) => changeLabSettings(id, () => ({ bot }))}
      />
      <Select
        label={labelFor('runs')}
        value={runs}
        options={[...new Set([...RUN_COUNTS, runs])]
          .sort((a, b) => a - b)
          .map((count) => [count, t('{count}', { count })])}
        onChange={(count) => changeLabSettings(id, () => ({ runs: count }))}
      />
      {Object.entries(game.choices ?? {}).map(([option, choices]) => (
        <Select
          key={option}
          label={labelFor(option)}
          value={settings.options[option] ?? ''}
          options={[
            ['', t(m.common.asUsual)],
            ...choices.map(({ value, name }) => [value, t(name)] as const),
          ]}
          onChange={(value) => setOption(option, value)}
        />
      ))}
      <label className="text-sm text-muted">
        {t(m.common.seed)}
        <input
          value={settings.seed}
          maxLength={100}
          onChange={({ target }) => changeLabSettings(id, () => ({ seed: target.value }))}
          className="control"
        />
      </label>
      <Packs experiment={experiment} />
    </div>
  );
}
