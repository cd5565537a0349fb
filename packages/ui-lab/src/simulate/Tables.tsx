import type { Row } from '@game/sim';
import { useT, Segmented } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { Panel } from '../Panel.tsx';
import { useWord } from '../words.ts';
import { Curves } from './Curves.tsx';
import { Ranking } from './Ranking.tsx';
import type { Reading } from './reading.ts';

const isNumbered = (rows: readonly Row[] = []): boolean => rows.every(({ id }) => /^\d+$/.test(id));

/** What the runs met: curves over floors, waves or levels, and rankings of the rest. */
export function Tables({ reading }: { reading: Reading }): ReactElement | undefined {
  const t = useT();
  const word = useWord();
  const [picked, setPicked] = useState('');
  const tables = reading.sides.at(-1)?.report.tables ?? {};
  const names = Object.keys(tables).sort((a, b) => +isNumbered(tables[b]) - +isNumbered(tables[a]));
  const table = names.includes(picked) ? picked : names[0];
  if (table === undefined) return undefined;
  return (
    <Panel title={t({ en: 'Along the way', zh: '对局明细' })}>
      <Segmented
        label={t({ en: 'By', zh: '按' })}
        value={table}
        options={names.map((name) => [name, word(name)])}
        onChange={setPicked}
      />
      {isNumbered(tables[table]) ? (
        <Curves key={table} reading={reading} table={table} />
      ) : (
        <Ranking key={table} game={reading.study.game} table={table} rows={tables[table] ?? []} />
      )}
    </Panel>
  );
}
