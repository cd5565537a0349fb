import { nameOf } from '@game/battle-engine';
import { useLanguage, useT } from '@game/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import { useContent, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Emblem } from '../text/Emblem.tsx';

/** In rem. The top row has more room, for the boss. */
const ROW = 4.4;
const TOP = 3;

/** The act, from its start at the bottom. With `onGo`, the next rooms can be pressed. */
export function ActMap({ onGo }: { onGo?: (column: number) => void }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  const { map, path, exits, boss } = useDriverState((state) => state.view);
  const frontier = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // The next rooms stay in view when a phone is turned, which changes the map's width.
    const row = frontier.current;
    if (!row) return;
    const observer = new ResizeObserver(() => row.scrollIntoView({ block: 'center' }));
    observer.observe(row);
    return () => observer.disconnect();
  }, []);

  const top = map.length - 1;
  const height = map.length * ROW + TOP;
  // A little off the grid, the same way every time.
  const x = (row: number, column: number): number => {
    const width = map[row]?.length ?? 1;
    return (
      (100 * (column + 0.5)) / width + (width > 1 ? (((row * 7 + column * 13) % 5) - 2) * 1.7 : 0)
    );
  };
  const y = (row: number): number =>
    row === top ? (ROW + TOP) / 2 - 0.3 : height - (row + 0.5) * ROW;
  const ahead = map.map(() => new Set<number>());
  ahead[path.length] = new Set(exits);
  for (let row = path.length; row < top; row++)
    for (const column of ahead[row] ?? [])
      map[row]?.[column]?.next.forEach((next) => ahead[row + 1]?.add(next));
  const [strongest] = boss.map((id) => content.enemies.get(id)).sort((a, b) => b.hp.max - a.hp.max);

  return (
    <div className="relative mx-auto w-full max-w-md" style={{ height: `${height}rem` }}>
      <svg
        aria-hidden
        viewBox={`0 0 100 ${height}`}
        preserveAspectRatio="none"
        className="absolute inset-0 size-full"
      >
        {map.flatMap((nodes, row) =>
          nodes.flatMap(({ next }, column) =>
            next.map((to) => {
              const walked = path[row] === column && path[row + 1] === to;
              const open =
                ahead[row]?.has(column) || (row === path.length - 1 && path[row] === column);
              return (
                <line
                  key={`${row} ${column} ${to}`}
                  x1={x(row, column)}
                  y1={y(row)}
                  x2={x(row + 1, to)}
                  y2={y(row + 1)}
                  vectorEffect="non-scaling-stroke"
                  strokeLinecap="round"
                  stroke={walked ? 'var(--color-accent)' : '#fff'}
                  strokeOpacity={walked ? 1 : open ? 0.6 : 0.14}
                  strokeWidth={walked ? 4 : 3}
                  strokeDasharray={walked ? undefined : '1 8'}
                />
              );
            }),
          ),
        )}
      </svg>
      {map.map((nodes, row) => (
        <ol
          key={row}
          ref={row === Math.min(top, path.length + 1) ? frontier : undefined}
          aria-label={t(m.actMap.rowN, { n: row + 1 })}
          className="absolute inset-x-0"
          style={{ top: `${y(row)}rem` }}
        >
          {nodes.map(({ room: id, next }, column) => {
            const room = content.rooms.get(id);
            const look = row === top && strongest ? strongest : room;
            const exit = row === path.length ? exits.indexOf(column) : -1;
            const state =
              path[row] === column
                ? row === path.length - 1
                  ? 'here'
                  : 'walked'
                : exit >= 0
                  ? 'exit'
                  : ahead[row]?.has(column)
                    ? 'ahead'
                    : 'closed';
            const then = next
              .map((to) => nameOf(content.rooms.get(map[row + 1]?.[to]?.room ?? id), language))
              .join(', ');
            const name =
              look === room
                ? nameOf(room, language)
                : `${nameOf(room, language)}: ${nameOf(look, language)}`;
            const label = then ? t(m.actMap.roomThen, { name, then }) : name;
            return (
              <li
                key={column}
                aria-current={state === 'here' && 'location'}
                className="absolute -translate-1/2"
                style={{ left: `${x(row, column)}%` }}
              >
                {onGo && exit >= 0 ? (
                  <button
                    type="button"
                    aria-label={label}
                    title={name}
                    className="map-node"
                    data-state={state}
                    data-top={row === top}
                    onClick={() => onGo(column)}
                  >
                    <Emblem look={look} />
                    <kbd className="absolute -top-1 -left-1 rounded bg-accent px-1 font-sans text-xs font-bold text-night pointer-coarse:hidden">
                      {exit + 1}
                    </kbd>
                  </button>
                ) : (
                  <span
                    role="img"
                    aria-label={label}
                    title={name}
                    className="map-node"
                    data-state={state}
                    data-top={row === top}
                  >
                    <Emblem look={look} />
                  </span>
                )}
              </li>
            );
          })}
        </ol>
      ))}
    </div>
  );
}
