// Single parts, for a page of the host's own.
import type { RpgGame, Saga } from '@game/rpg-engine';
import { Standalone, type RunPartProps } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { useAim } from './battle/aim.ts';
import { Commands as BattleCommands } from './battle/Commands.tsx';
import { FighterFigure } from './battle/FighterFigure.tsx';
import { StepsDialog } from './battle/StepsDialog.tsx';
import { useDriverState } from './driver/context.ts';
import { PARTS_KIT } from './kit.tsx';

function LoneFighter({ slot }: { slot: number }): ReactElement {
  const { hero, battle } = useDriverState((state) => state.view);
  const explained = useDriverState((state) => state.explained);
  const aim = useAim();
  const fighter = [hero, ...(battle?.enemies ?? [])].find((each) => each.slot === slot);
  return (
    <div className="rpg-field rpg-field-lone">
      <div className="lineup">{fighter && <FighterFigure fighter={fighter} aim={aim} />}</div>
      {explained?.who === slot && <StepsDialog hit={explained} />}
    </div>
  );
}

/** The hero, in slot 0, or an enemy, from slot 1. A press on an enemy aims at it. */
export function Fighter({
  slot,
  ...part
}: RunPartProps<RpgGame, Saga> & { readonly slot: number }): ReactElement {
  return (
    <Standalone kit={PARTS_KIT} className="isolate flex h-80 min-w-56 flex-col" {...part}>
      <LoneFighter slot={slot} />
    </Standalone>
  );
}

function LoneCommands(): ReactNode {
  const battle = useDriverState((state) => state.view.battle);
  const aim = useAim();
  return battle && <BattleCommands battle={battle} aim={aim} active={false} details={false} />;
}

/** The hero's moves, each with what it would do. It is empty outside battle, and takes no keys. */
export function Commands(part: RunPartProps<RpgGame, Saga>): ReactElement {
  return (
    <Standalone kit={PARTS_KIT} {...part}>
      <LoneCommands />
    </Standalone>
  );
}
