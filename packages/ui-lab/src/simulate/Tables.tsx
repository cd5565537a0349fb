import type { LoadedGame } from '@game/kernel';
import type { Row } from '@game/sim';
import { useT, Segmented } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { Panel } from '../Panel.tsx';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import { Curves } from './Curves.tsx';
import { ContentTable } from './ContentTable.tsx';
import type { Simulation } from './simulation.ts';

const isNumbered = (rows: readonly Row[] = []): boolean => rows.every(({ id }) => /^\d+$/.test(id));

/** What the runs met: curves over floors, waves or levels, and tables of the rest. */
export function Tables({
  game,
  simulation,
}: {
  game: LoadedGame;
  simulation: Simulation;
}): ReactElement | undefined {
  const t = useT();
  const labelFor = useLabel();
  const [picked, setPicked] = useState('');
  const tables = simulation.sides.at(-1)?.report.tables ?? {};
  const names = Object.keys(tables).sort((a, b) => +isNumbered(tables[b]) - +isNumbered(tables[a]));
  const table = names.includes(picked) ? picked : names[0];
  if (table === undefined) return undefined;
  return (
    <Panel title={t(m.tables.alongTheWay)}>
      <Segmented
        label={t(m.tables.by)}
        value={table}
        options={names.map((name) => [name, labelFor(name)])}
        onChange={setPicked}
      />
      {isNumbered(tables[table]) ? (
        <Curves key={table} simulation={simulation} table={table} />
      ) : (
        <ContentTable key={table} game={game} table={table} rows={tables[table] ?? []} />
      )}
    </Panel>
  );
}
