import type { Pool, Run } from '@game/battle-engine';
import type { Session } from '@game/kernel';
import { useState, type ReactElement } from 'react';
import { SparkLayer } from '../../effects/SparkLayer.tsx';
import { useT } from '../../settings/language.ts';
import { GameMenu } from '../../shell/GameMenu.tsx';
import { SaveWarning } from '../../storage/SaveWarning.tsx';
import { Mountain, type Sky } from '../../ui/Mountain.tsx';
import { useKeys } from '../../ui/use-keys.ts';
import { Announcer } from '../battle/Announcer.tsx';
import { BattleScene } from '../battle/BattleScene.tsx';
import { ChoicePanel } from '../battle/ChoicePanel.tsx';
import { useSounds } from '../battle/use-sounds.ts';
import { useTable, useTableState } from '../table/context.ts';
import { EndPanel } from './EndPanel.tsx';
import { NewRunDialog } from './NewRunDialog.tsx';
import { RewardPanel } from './RewardPanel.tsx';
import { TopBar } from './TopBar.tsx';

const SKIES: Readonly<Record<Pool, Sky>> = {
  weak: 'dusk',
  medium: 'night',
  elite: 'night',
  boss: 'blood',
};

const KEYS = {
  en: 'Keys: 1–9 pick a card or a target, E ends the turn, U undoes, Esc cancels or skips.',
  zh: '按键：1–9 选择卡牌或目标，E 结束回合，U 撤销，Esc 取消或跳过动画。',
};

interface Props {
  /** From a shared link, when another run is in the way. */
  readonly offeredSeed: string | undefined;
  readonly onReplace: (session: Session<Run>) => void;
}

export function RunScreen({ offeredSeed, onReplace }: Props): ReactElement {
  const t = useT();
  const table = useTable();
  const view = useTableState((state) => state.view);
  const animating = useTableState((state) => state.animating);
  const [dialog, setDialog] = useState<'menu' | 'newRun' | undefined>(
    offeredSeed ? 'newRun' : undefined,
  );
  const close = (): void => setDialog(undefined);
  useSounds();
  useKeys((key) => key === 'u' && table.undo());

  const panel = animating ? undefined : view.outcome !== 'ongoing' ? (
    <EndPanel onNewRun={() => setDialog('newRun')} />
  ) : view.reward ? (
    <RewardPanel reward={view.reward} />
  ) : (
    view.battle.choice && <ChoicePanel choice={view.battle.choice} />
  );

  return (
    <div className="salu relative isolate flex h-dvh flex-col overflow-clip select-none">
      <Mountain sky={SKIES[view.floors[view.floor - 1] ?? 'boss']} className="portrait:h-[72%]" />
      <SaveWarning autosave={table.autosave} />
      <TopBar onMenu={() => setDialog('menu')} />
      <main className="relative min-h-0 flex-1">
        <BattleScene key={view.floor} covered={panel !== undefined} />
        {panel}
      </main>
      <SparkLayer />
      <Announcer />
      {dialog === 'menu' && (
        <GameMenu
          engine={table.salu.engines.run}
          session={table.session}
          keys={KEYS}
          placeOf={(session) =>
            t({ en: 'fight {floor}', zh: '第{floor}战' }, { floor: session.view().floor })
          }
          onClose={close}
          onNewRun={() => setDialog('newRun')}
          onReplace={onReplace}
        />
      )}
      {dialog === 'newRun' && (
        <NewRunDialog initialSeed={offeredSeed} onClose={close} onReplace={onReplace} />
      )}
    </div>
  );
}
