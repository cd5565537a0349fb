import { nameOf, type RunView } from '@game/battle-engine';
import { useLanguage, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent, useDriverState } from '../driver/context.ts';
import { keyFights, leaderOf } from '../driver/fights.ts';
import { m } from '../messages/index.ts';
import { Emblem } from '../text/Emblem.tsx';

function Fight({ fight }: { fight: RunView['battles'][number] }): ReactElement | undefined {
  const t = useT();
  const language = useLanguage();
  const enemy = leaderOf(fight, useContent());
  const { floor, turns, hpBefore, hpAfter, tier, won } = fight;
  const { lost, boss, closest } = m.keyFights;
  return (
    enemy && (
      <li className="flex items-center gap-2">
        <Emblem look={enemy} className="text-4xl roomy:text-5xl" />
        <span className="leading-tight">
          <b className={won ? '' : 'text-bad'}>{nameOf(enemy, language)}</b>
          <span className="block text-xs text-muted roomy:text-sm">
            {t(!won ? lost : tier === 'boss' ? boss : closest, { floor, turns, hpBefore, hpAfter })}
          </span>
        </span>
      </li>
    )
  );
}

/** The fights that a run will be remembered by. */
export function KeyFights(): ReactElement {
  const battles = useDriverState((state) => state.view.battles);
  return (
    <ol className="grid gap-1 text-left text-sm empty:hidden roomy:text-base">
      {keyFights(battles).map((fight) => (
        <Fight key={battles.indexOf(fight)} fight={fight} />
      ))}
    </ol>
  );
}
