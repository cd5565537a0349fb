// Single parts, for a page of the host's own. While any is shown, a wave runs in real time.
import type { Defense, DefenseGame } from '@game/realtime-defense';
import { Standalone, type RunPartProps } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { BayGrid, Bench } from './bay/BayGrid.tsx';
import { DragArea } from './bay/DragArea.tsx';
import { useDriverState } from './driver/context.ts';
import { FieldView, PausedButton } from './field/FieldView.tsx';
import { PARTS_KIT } from './kit.tsx';
import { useRootProps } from './run/root.ts';
import { SkillBar } from './run/SkillBar.tsx';

function Box({ className, children }: { className: string; children: ReactNode }): ReactElement {
  const fighting = useDriverState(({ view }) => view.fighting);
  return (
    <div
      className={`defense-game h-full select-none ${className}`}
      data-fighting={fighting}
      {...useRootProps()}
    >
      {children}
    </div>
  );
}

/** The ammo bay and the bench, where pieces are moved, merged and sold. */
export function AmmoBay(part: RunPartProps<DefenseGame, Defense>): ReactElement {
  return (
    <Standalone kit={PARTS_KIT} className="h-128 max-w-xl" {...part}>
      <Box className="bay-lone">
        <DragArea>
          <BayGrid />
          <Bench />
        </DragArea>
      </Box>
    </Standalone>
  );
}

/** The lanes, with their enemies, shots and drops, and the buttons of the character's skill. */
export function Field(part: RunPartProps<DefenseGame, Defense>): ReactElement {
  return (
    <Standalone kit={PARTS_KIT} className="h-80 min-w-56" {...part}>
      <Box className="stage">
        <FieldView />
        <SkillBar />
        <PausedButton />
      </Box>
    </Standalone>
  );
}
