import type { GameParameter } from '@game/lab';
import { useT } from '@game/ui';
import { useRef, useState, type ReactElement } from 'react';
import { TextField } from '../TextField.tsx';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import { numberTitle } from '../setup/appearance.ts';
import type { Workbench } from '../setup/workbench.ts';
import { searchNumbers, useGroups } from './search.ts';

const MOST_OFFERED = 30;

interface Props {
  readonly bench: Workbench;
  readonly label: string;
  readonly onPick: (parameter: GameParameter) => void;
}

/** Searches all the game's numbers for one. */
export function NumberPicker({ bench, label, onPick }: Props): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const groups = useGroups(bench);
  const [text, setText] = useState('');
  const host = useRef<HTMLDivElement>(null);
  const found = text.trim()
    ? searchNumbers(groups, text, bench, labelFor).flatMap(({ parameters }) => parameters)
    : undefined;
  const pick = (parameter: GameParameter): void => {
    onPick(parameter);
    setText('');
    host.current?.querySelector('input')?.focus();
  };
  return (
    <div ref={host} className="text-sm">
      <TextField
        type="search"
        label={label}
        placeholder={t(m.numbers.findHint)}
        value={text}
        onChange={setText}
      />
      {found && (
        <ul className="mt-1 max-h-60 overflow-y-auto rounded-lg bg-black/30 p-1">
          {found.slice(0, MOST_OFFERED).map((parameter) => (
            <li key={parameter.name}>
              <button
                type="button"
                className="flex min-h-11 w-full items-center gap-2 rounded px-2 text-left -outline-offset-3 hover:bg-accent/10"
                onClick={() => pick(parameter)}
              >
                <span className="flex-1 wrap-anywhere">
                  {numberTitle(t, bench.game, parameter)}{' '}
                  {parameter.hint && <i className="text-muted">({parameter.hint})</i>}
                </span>
                <span className="tabular-nums">{parameter.from}</span>
              </button>
            </li>
          ))}
          {found.length === 0 && <li className="p-2 text-muted">{t(m.numbers.notFound)}</li>}
          {found.length > MOST_OFFERED && (
            <li className="p-2 text-muted">
              {t(m.numbers.more, { n: found.length - MOST_OFFERED })}
            </li>
          )}
        </ul>
      )}
    </div>
  );
}
