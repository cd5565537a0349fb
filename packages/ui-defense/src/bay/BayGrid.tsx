import { useDroppable } from '@dnd-kit/core';
import { Button, useT, Picture, Tooltip } from '@game/ui';
import { useRef, type KeyboardEvent, type ReactElement } from 'react';
import { useDriver, useDriverState, useWatcher } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { useNumbers } from '../text/numbers.ts';
import { SELL } from './DragArea.tsx';
import { keyOf, pieceOf, useSelection } from './selection.ts';
import { Slot } from './Slot.tsx';

const ARROWS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Arrow keys walk the grid, with the bench as the row below the last. */
function walk(event: KeyboardEvent, rows: number): void {
  const [down, right] = ARROWS[event.key] ?? [];
  const [kind, first, second] = (event.target as HTMLElement).dataset.slot?.split(' ') ?? [];
  if (down === undefined || right === undefined || !kind) return;
  const [row, col] =
    kind === 'bench'
      ? [rows + down, Number(first) + right]
      : [Number(first) + down, Number(second) + right];
  const find = (at: number): HTMLElement | null =>
    document.querySelector(
      `[data-slot="${keyOf(row === rows ? { bench: at } : { row, col: at })}"]`,
    );
  (find(col) ?? (down !== 0 ? find(0) : null))?.focus();
  event.preventDefault();
}

/** A row's damage a second, beside how hard its lane will be pressed. */
function LaneGauge({ row }: { row: number }): ReactElement {
  const t = useT();
  const driver = useDriver();
  const { formatNumber } = useNumbers();
  const { preview } = useSelection();
  const dps = useDriverState(({ view }) => view.build.rowDps[row] ?? 0);
  const pressure = useDriverState(({ view }) => view.pressure[row] ?? 1);
  const soon = preview?.build.rowDps[row] ?? dps;
  const jam = useRef<HTMLSpanElement>(null);
  useWatcher({
    draw: () => jam.current?.toggleAttribute('hidden', !driver.source.frame().jammed[row]),
  });
  const label = t(m.bayGrid.laneSummary, { lane: row + 1, dps: formatNumber(dps), pressure });
  return (
    <Tooltip label={label} tip={label} placement="right" className="gauge">
      <span className="flex" data-pressure={pressure}>
        {Array.from({ length: pressure }, (_, index) => (
          <Picture key={index} icon="👿" />
        ))}
      </span>
      <b className={soon > dps + 0.05 ? 'text-good' : soon < dps - 0.05 ? 'text-bad' : ''}>
        {Math.abs(soon - dps) > 0.05 && (soon > dps ? '▲' : '▼')}
        {formatNumber(soon >= 10 ? Math.round(soon) : Number(soon.toFixed(1)))}
      </b>
      <span
        ref={jam}
        hidden
        className="absolute inset-0 grid place-items-center rounded-lg bg-[#7d1226]/90 text-[2em]"
      >
        <Picture icon="🔇" />
      </span>
    </Tooltip>
  );
}

export function BayGrid(): ReactElement {
  const t = useT();
  const { rows, columns } = useDriverState(({ view }) => view.build);
  return (
    <div
      role="group"
      aria-label={t(m.bayGrid.ammoBay)}
      className="bay"
      onKeyDown={(event) => walk(event, rows)}
    >
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} className="bay-row">
          {Array.from({ length: columns }, (_, col) => (
            <Slot key={col} spot={{ row, col }} />
          ))}
          <LaneGauge row={row} />
        </div>
      ))}
    </div>
  );
}

export function Bench(): ReactElement {
  const t = useT();
  const driver = useDriver();
  const { held, heldAmmo, moving, turn, hold, rotate } = useSelection();
  const build = useDriverState(({ view }) => view.build);
  const shopping = useDriverState(({ view }) => view.phase === 'shop');
  const piece = shopping ? pieceOf(build, held) : undefined;
  const { setNodeRef, isOver } = useDroppable({ id: SELL, disabled: !shopping });
  return (
    <div
      role="group"
      aria-label={t(m.bayGrid.bench)}
      className="bench"
      onKeyDown={(event) => walk(event, build.rows)}
    >
      <span className="bench-title">{t(m.bayGrid.bench)}</span>
      {Array.from({ length: build.bench }, (_, bench) => (
        <Slot key={bench} spot={{ bench }} />
      ))}
      <Button
        title={t(m.bayGrid.moveHelp)}
        aria-pressed={moving}
        disabled={!heldAmmo}
        className="move"
        onClick={() => hold(held, !moving)}
      >
        {t(m.bayGrid.move)}
      </Button>
      {turn !== undefined && (
        <Button
          title={t(m.bayGrid.rotateHelp)}
          aria-keyshortcuts="r"
          className="rotate"
          onClick={rotate}
        >
          {t(m.bayGrid.rotate)}
        </Button>
      )}
      <Button
        ref={setNodeRef}
        disabled={!piece}
        className={`sell ${isOver ? 'border-accent brightness-150' : ''}`}
        onClick={() => piece && driver.act({ type: 'sell', piece: piece.uid })}
      >
        {t(m.bayGrid.sell)}
        {piece && <b className="text-[#ffd84d]"> +{piece.sellPrice}</b>}
      </Button>
    </div>
  );
}
