import { columnsOf, percent, range } from '@game/lab';
import type { LoadedGame } from '@game/kernel';
import type { Row } from '@game/sim';
import { Button, useT, Picture } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { appearanceIn } from '../setup/appearance.ts';
import { amount } from '../figures.ts';
import { Scroller } from '../Panel.tsx';
import { useLabel } from '../labels.ts';

const FIRST_ROWS = 12;

interface Props {
  readonly game: LoadedGame;
  readonly table: string;
  readonly rows: readonly Row[];
}

/** A table of content, which any column can sort. */
export function ContentTable({ game, table, rows }: Props): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const { hasEnds, means } = columnsOf(rows);
  const columns = new Map<string, (row: Row) => number>([
    ['runs', (row) => row.runs],
    ['winRate', (row) => row.winRate],
    ...(hasEnds ? [['ended', (row: Row) => row.ended] as const] : []),
    ...means.map((name) => [name, (row: Row) => row.means[name] ?? 0] as const),
  ]);
  const [picked, setPicked] = useState<string>();
  const [whole, setWhole] = useState(false);
  const order = picked ?? (hasEnds ? 'ended' : 'runs');
  const keyOf = columns.get(order) ?? (() => 0);
  const sorted = rows.toSorted((a, b) => keyOf(b) - keyOf(a));
  return (
    <>
      <Scroller label={labelFor(table)}>
        <thead>
          <tr>
            <th>{labelFor(table)}</th>
            {[...columns.keys()].map((name) => (
              <th key={name} aria-sort={name === order ? 'descending' : undefined}>
                <button
                  type="button"
                  className={`min-h-9 ${name === order ? 'text-accent' : ''}`}
                  onClick={() => setPicked(name)}
                >
                  {labelFor(name)} {name === order && <span aria-hidden>▾</span>}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(whole ? sorted : sorted.slice(0, FIRST_ROWS)).map((row) => {
            const appearance = appearanceIn(game, table, row.id);
            return (
              <tr key={row.id}>
                <th scope="row">
                  <Picture art={appearance.art} icon={appearance.icon} className="mr-2 text-xl" />
                  {t(appearance.name)}
                </th>
                {[...columns].map(([name, valueOf]) => (
                  <td key={name}>
                    {name === 'winRate' ? percent(row.winRate) : amount(valueOf(row))}{' '}
                    {name === 'winRate' && (
                      <small className="text-muted">({range(...row.ci95, percent)})</small>
                    )}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </Scroller>
      <div className="flex items-center justify-between gap-3">
        <p className="text-xs text-muted">{t(m.contentTable.correlationNote)}</p>
        {rows.length > FIRST_ROWS && (
          <Button className="shrink-0" onClick={() => setWhole(!whole)}>
            {whole ? t(m.contentTable.showFewer) : t(m.contentTable.showAll, { n: rows.length })}
          </Button>
        )}
      </div>
    </>
  );
}
