import type { Content, RunView } from '@game/battle-engine';
import { SparkLayer, Mountain, type Sky } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { Announcer } from '../battle/Announcer.tsx';
import { BattleScene } from '../battle/BattleScene.tsx';
import { ChoicePanel } from '../battle/ChoicePanel.tsx';
import { useSounds } from '../battle/use-sounds.ts';
import { MapPanel } from '../map/MapPanel.tsx';
import { OffersPanel } from '../rooms/OffersPanel.tsx';
import { ShopPanel } from '../rooms/ShopPanel.tsx';
import { useContent, useTableState } from '../table/context.ts';
import { Advice } from './Advice.tsx';
import { TopBar } from './TopBar.tsx';

const SKIES: readonly (readonly [Sky, ...Sky[]])[] = [
  ['dusk', 'night'],
  ['cloud', 'incense'],
  ['ice', 'aurora'],
];

/** Each act has two skies, for its lower and its upper half, and a boss reddens either. */
function skyOf(
  content: Content,
  { act, path, map, battle }: RunView,
): { sky: Sky; stretch: number } {
  const stretch = content.acts.all.findIndex(({ id }) => id === act) % SKIES.length;
  const boss = battle.enemies.some(({ id }) => id && content.enemies.get(id).tier === 'boss');
  return {
    stretch,
    sky: boss ? 'blood' : (SKIES[stretch]?.[Number(path.length > map.length / 2)] ?? 'dusk'),
  };
}

interface Props {
  readonly warning?: ReactNode;
  /** For the top bar. */
  readonly buttons?: ReactNode;
  readonly ending: ReactNode;
}

/** Whatever stage the run is at. */
export function RunScene({ warning, buttons, ending }: Props): ReactElement {
  const content = useContent();
  const view = useTableState((state) => state.view);
  const animating = useTableState((state) => state.animating);
  useSounds();
  const { stage, battle } = view;
  const panels = { over: ending, map: <MapPanel />, offers: <OffersPanel />, shop: <ShopPanel /> };
  const panel = animating
    ? undefined
    : stage === 'battle' || stage === 'choice'
      ? battle.choice && <ChoicePanel key={battle.choice.options.join()} choice={battle.choice} />
      : panels[stage];
  return (
    <div className="salu relative isolate flex h-dvh flex-col overflow-clip select-none">
      <Mountain
        {...skyOf(content, view)}
        aside={battle.enemies.length === 0}
        className="portrait:h-[72%]"
      />
      {warning}
      <TopBar>{buttons}</TopBar>
      <main className="relative min-h-0 flex-1">
        {battle.enemies.length > 0 && (
          <BattleScene
            key={`${view.floor} ${view.battles.filter(({ won }) => won).length}`}
            covered={panel !== undefined}
          />
        )}
        {panel}
        <Advice />
      </main>
      <SparkLayer />
      <Announcer />
    </div>
  );
}
