import type { Json } from '@game/kernel';
import { Button, Link, Picture, titleOf, useHost, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { countOptions, Select } from '../Select.tsx';
import { TextField } from '../TextField.tsx';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import { changeLabSettings, pickGame } from './settings.ts';
import { isLeftOut, type PackChoice } from './open-game.ts';
import { AddedPieces } from './AddedPieces.tsx';
import { ChoiceSelects } from './ChoiceSelects.tsx';
import { FightPicker } from './FightPicker.tsx';
import { optionsTaken } from './fights.ts';
import { RUN_COUNTS, type Workbench } from './workbench.ts';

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

function Packs({ bench: { id, offered, settings, problem } }: { bench: Workbench }): ReactElement {
  const t = useT();
  const { brought = [] } = settings;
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
      {brought.map((pack, at) => (
        <label key={`brought ${at}`} className="flex min-h-9 items-center gap-2 wrap-anywhere">
          <input
            type="checkbox"
            checked
            onChange={() => changeLabSettings(id, () => ({ brought: brought.toSpliced(at, 1) }))}
            className="size-5 shrink-0 accent-accent"
          />
          {pack.file} <span className="text-muted">{t(m.setup.brought)}</span>
        </label>
      ))}
      <p className="flex min-h-9 items-center gap-2">
        {offered.length + brought.length === 0 && t(m.setup.stockPacks)}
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
export function Setup({ bench }: { bench: Workbench }): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const { id, game, settings, setup, runs } = bench;
  const taken = optionsTaken(game, setup.fight?.scenario);
  const setOption = (option: string, value: Json | undefined): void =>
    changeLabSettings(id, ({ options: { [option]: _old, ...others } }) => ({
      options: value === undefined ? others : { ...others, [option]: value },
    }));
  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-2">
      <FightPicker key={id} bench={bench} />
      <Select
        label={t(m.common.bot)}
        value={setup.bot}
        options={Object.keys(game.bots).map((name) => [name, labelFor(name)])}
        onChange={(bot) => changeLabSettings(id, () => ({ bot }))}
      />
      <Select
        label={labelFor('runs')}
        value={runs}
        options={countOptions(RUN_COUNTS, runs)}
        onChange={(count) => changeLabSettings(id, () => ({ runs: count }))}
      />
      <ChoiceSelects game={game} taken={taken} options={settings.options} onChange={setOption} />
      <TextField
        label={t(m.common.seed)}
        value={settings.seed}
        maxLength={100}
        onChange={(seed) => changeLabSettings(id, () => ({ seed }), 'seed')}
      />
      {taken.includes('add') && <AddedPieces bench={bench} />}
      <Packs bench={bench} />
    </div>
  );
}
