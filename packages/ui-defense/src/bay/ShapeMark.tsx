import { stepsOf, turnsOf, type WeaponDefinition } from '@game/realtime-defense';
import type { ReactNode } from 'react';

/** A small plan of the cells that a weapon fills and holds. The one that it fires from is brightest. */
export function ShapeMark({
  weapon,
  turn,
}: {
  weapon: WeaponDefinition;
  turn?: number;
}): ReactNode {
  if (turnsOf(weapon).length === 1) return null;
  const { fills, holds } = stepsOf(weapon, turn);
  const all = [...fills, ...holds];
  const top = Math.min(...all.map(({ down }) => down));
  const left = Math.min(...all.map(({ right }) => right));
  return (
    <span aria-hidden className="shape-mark">
      {all.map(({ down, right }, index) => (
        <i
          key={index}
          data-kind={index === 0 ? 'first' : index < fills.length ? 'fills' : 'holds'}
          style={{ gridArea: `${down - top + 1} / ${right - left + 1}` }}
        />
      ))}
    </span>
  );
}
