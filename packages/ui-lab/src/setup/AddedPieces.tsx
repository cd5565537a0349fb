import { isRecord, type Piece } from '@game/kernel';
import { Button, useT } from '@game/ui';
import { useMemo, type ReactElement } from 'react';
import { Select, type Option } from '../Select.tsx';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import { appearanceIn } from './appearance.ts';
import { changeLabSettings } from './settings.ts';
import type { Workbench } from './workbench.ts';

type Added = Pick<Piece, 'kind' | 'id'>;

/** Those of the start option `add`. */
export function piecesIn(add: unknown): Added[] {
  return Object.entries(isRecord(add) ? add : {}).flatMap(([kind, ids]) =>
    [ids].flat().map((id) => ({ kind, id: String(id) })),
  );
}

/** Cards, weapons or the like to start with, as a late fight needs. */
export function AddedPieces({ bench: { id, game, setup } }: { bench: Workbench }): ReactElement {
  const t = useT();
  const labelFor = useLabel();
  const [pieces, options] = useMemo(() => {
    const all = game.pieces?.() ?? [];
    const kinds = [...new Set(all.map(({ kind }) => kind))];
    const listed = kinds.flatMap((kind) =>
      all
        .flatMap((piece, at): Option<number>[] =>
          piece.kind === kind
            ? [[at, t(appearanceIn(game, kind, piece.id).name), labelFor(kind)]]
            : [],
        )
        .sort((a, b) => a[1].localeCompare(b[1])),
    );
    return [all, listed] as const;
  }, [game, t, labelFor]);
  const added = piecesIn(setup.options.add);
  const set = (next: readonly Added[]): void =>
    changeLabSettings(id, ({ options: { add: _old, ...others } }) => {
      const ids = (kind: string): string[] =>
        next.flatMap((each) => (each.kind === kind ? each.id : []));
      const add = Object.fromEntries(next.map(({ kind }) => [kind, ids(kind)]));
      return { options: next.length > 0 ? { ...others, add } : others };
    });
  return (
    <>
      <Select
        label={t(m.setup.startWith)}
        value={-1}
        options={[[-1, t(added.length > 0 ? m.setup.addMore : m.setup.nothingMore)], ...options]}
        onChange={(at) => set([...added, ...pieces.slice(at, at + 1)])}
      />
      {added.length > 0 && (
        <ul aria-label={t(m.setup.added)} className="col-span-2 flex flex-wrap gap-1">
          {added.map((piece, at) => {
            const name = t(appearanceIn(game, piece.kind, piece.id).name);
            return (
              <li key={at}>
                <Button
                  aria-label={t(m.common.remove, { name })}
                  className="min-h-9 px-2 text-sm font-normal"
                  onClick={() => set(added.toSpliced(at, 1))}
                >
                  {name} <span className="text-muted">✕</span>
                </Button>
              </li>
            );
          })}
        </ul>
      )}
    </>
  );
}
