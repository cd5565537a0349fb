import { isRecord, localize, refuse, type Document, type Json } from '@game/kernel';
import type { ChosenFight } from '@game/lab';
import { ErrorText, FileButton, IconButton, readPickedFile, useLanguage, useT } from '@game/ui';
import { useMemo, useState, type ReactElement } from 'react';
import { Alert } from '../Alert.tsx';
import { Select, type Option } from '../Select.tsx';
import { m } from '../messages/index.ts';
import { useTargetTitle } from '../targets/target-title.ts';
import type { FightChoice } from './fights.ts';
import { changeLabSettings } from './settings.ts';
import type { Workbench } from './workbench.ts';

const FROM_FILE = 'open:';

/** Whole runs, and then every fight under the heading of where it comes from. */
export function useFightOptions({ game, fights }: Workbench): Option<string>[] {
  const [t, language, titleOf] = [useT(), useLanguage(), useTargetTitle(game)];
  return useMemo(() => {
    const nameOf = ({ origin, label, fight: { name } }: FightChoice): string =>
      origin === 'target' ? titleOf({ name, label }) : label ? localize(label, language) : name;
    return [
      ['', t(m.common.wholeRuns)],
      ...fights.map((each) => [each.key, nameOf(each), t(m.setup.origins[each.origin])] as const),
    ];
  }, [fights, t, language, titleOf]);
}

function fightsIn({ game }: Workbench, document: Document): [string, ChosenFight][] {
  const { data, file = '' } = document;
  const read = game.scenarios(document);
  if (read.length === 0) refuse('The file holds no scenario.', 'Add one.', file);
  return [data].flat().map((written, at) => {
    // Bots play from the position, so the scripted part is of no use here.
    const { actions, expect, ...scenario } = isRecord(written) ? written : {};
    const name = read.length > 1 ? `${file}: ${read[at]?.name ?? at + 1}` : file;
    // Its rule set, for one, is what edits are then made to.
    const position = read[at]?.options;
    const chosen = Object.entries(isRecord(position) ? position : {}).filter(
      ([option]) => game.choices?.[option],
    );
    const options = Object.fromEntries(chosen) as ChosenFight['options'];
    return [`file:${file}/${at}`, { name, scenario: scenario as Json, options }];
  });
}

/** Whole runs, a fight that the game offers, or one from a scenario file. */
export function FightPicker({ bench }: { bench: Workbench }): ReactElement {
  const t = useT();
  const options = useFightOptions(bench);
  const [opening, setOpening] = useState<{ error?: unknown }>();
  const { id, fight } = bench;

  async function open(file: File): Promise<void> {
    const found = fightsIn(bench, await readPickedFile(file));
    changeLabSettings(id, ({ scenarios }) => ({
      scenarios: { ...scenarios, ...Object.fromEntries(found) },
      fight: found[0]?.[0],
      runs: undefined,
    }));
    setOpening(undefined);
  }

  function pick(key: string): void {
    setOpening(key === FROM_FILE ? {} : undefined);
    if (key !== FROM_FILE) changeLabSettings(id, () => ({ fight: key, runs: undefined }));
  }

  const forget = (key: string): void =>
    changeLabSettings(id, ({ scenarios: { [key]: _gone, ...scenarios } = {} }) => ({
      scenarios,
      fight: '',
    }));

  return (
    <div className="col-span-2 space-y-2">
      <div className="flex items-end gap-2">
        <Select
          label={t(m.common.play)}
          className="flex-1"
          value={opening ? FROM_FILE : (fight?.key ?? '')}
          options={[...options, [FROM_FILE, t(m.setup.fromFile), t(m.setup.origins.file)]]}
          onChange={pick}
        />
        {opening ? (
          <FileButton
            accept=".json,.jsonc,.yaml,.yml"
            className="px-2 text-sm"
            onPick={(file) => open(file).catch((error: unknown) => setOpening({ error }))}
          >
            {t(m.setup.chooseFile)}
          </FileButton>
        ) : (
          fight?.origin === 'file' && (
            <IconButton
              icon="✕"
              label={t(m.common.remove, { name: fight.fight.name })}
              onClick={() => forget(fight.key)}
            />
          )
        )}
      </div>
      {opening?.error !== undefined && (
        <Alert>
          <ErrorText error={opening.error} />
        </Alert>
      )}
    </div>
  );
}
