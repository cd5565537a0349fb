import { Announcer, Notices, SaveStatus, SparkLayer } from '@game/ui';
import type { ReactElement } from 'react';

import { BattleScene } from '../battle/BattleScene.tsx';
import { ChoicePanel } from '../battle/ChoicePanel.tsx';

import { MapPanel } from '../map/MapPanel.tsx';
import { OffersPanel } from '../rooms/OffersPanel.tsx';
import { ShopPanel } from '../rooms/ShopPanel.tsx';
import { useContent, useDriverState } from '../driver/context.ts';
import { EndPanel } from './EndPanel.tsx';
import { RunCutscenes } from './RunCutscenes.tsx';
import { SkinBackdrop } from './SkinBackdrop.tsx';
import { TopBar } from './TopBar.tsx';

/** Whatever stage the run is at. */
export function RunScene(): ReactElement {
  const content = useContent();
  const view = useDriverState((state) => state.view);
  const animating = useDriverState((state) => state.animating);
  const [scene] = useDriverState((state) => state.cutscenes);

  const { stage, battle } = view;
  const panels = {
    over: <EndPanel />,
    map: <MapPanel />,
    offers: <OffersPanel />,
    shop: <ShopPanel />,
  };
  // A fall waits for the last blow to be shown.
  const cutscene =
    scene && (scene.kind === 'entrance' || !animating) ? (
      <RunCutscenes key={scene.kind} scene={scene} />
    ) : undefined;
  const panel = animating
    ? undefined
    : stage === 'battle' || stage === 'choice'
      ? battle.choice && <ChoicePanel key={battle.choice.options.join()} choice={battle.choice} />
      : panels[stage];
  return (
    <div className="cards-game relative isolate flex h-dvh flex-col overflow-clip select-none">
      <SkinBackdrop
        act={content.acts.all.findIndex(({ id }) => id === view.act)}
        progress={view.path.length / view.map.length}
        fighting={battle.enemies.length > 0}
        boss={battle.enemies.some(({ id }) => id && content.enemies.get(id).tier === 'boss')}
        won={view.outcome === 'victory' && scene?.kind !== 'fall'}
        place={content.encounters.find(view.encounter ?? '')}
        className="portrait:h-[72%]"
      />
      <SaveStatus />
      <TopBar />
      <main className="relative min-h-0 flex-1">
        {battle.enemies.length > 0 && !cutscene && (
          <BattleScene
            key={`${view.floor} ${view.battles.filter(({ won }) => won).length}`}
            covered={panel !== undefined}
          />
        )}
        {cutscene ?? panel}
        <Notices refusals={stage !== 'battle'} className="notice flat:max-w-1/2" />
      </main>
      <SparkLayer />
      <Announcer />
    </div>
  );
}
