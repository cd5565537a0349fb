import type { Text } from '@game/kernel';
import { useT, Dialog } from '@game/ui';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { useFeatures, useDriver, useDriverState, type WorldProps } from '../driver/context.ts';
import type { Panel } from '../driver/driver.ts';
import { m } from '../messages/index.ts';
import { Breakthrough } from './Breakthrough.tsx';
import { Codex } from './Codex.tsx';
import { Equipment } from './Equipment.tsx';
import { RpgLog } from './Log.tsx';
import { Party } from './Party.tsx';
import { Quests } from './Quests.tsx';
import { Shop, Smithy } from './Shop.tsx';
import { Skills } from './Skills.tsx';
import { WorldMap } from './WorldMap.tsx';

export function useTitles(): Readonly<Record<Panel, Text>> {
  const { basic, equipment } = useFeatures();
  return {
    ...m.panels.titles,
    ...(basic && { breakthrough: m.goal.title }),
    ...(!equipment && { gear: m.panels.hero }),
  };
}

const OUTSIDE_BATTLE: Partial<Record<Panel, ComponentType<WorldProps>>> = {
  map: WorldMap,
  quests: Quests,
  gear: Equipment,
  party: Party,
  codex: Codex,
  breakthrough: Breakthrough,
  shop: Shop,
  smithy: Smithy,
};

export function Panels(): ReactNode {
  const t = useT();
  const driver = useDriver();
  const titles = useTitles();
  const panel = useDriverState((state) => state.panel);
  const world = useDriverState((state) => state.view.world);
  const explaining = useDriverState((state) => state.explained !== undefined);
  if (!panel || explaining) return undefined;
  const Body = OUTSIDE_BATTLE[panel];
  const body: ReactElement | undefined =
    panel === 'log' ? (
      <RpgLog />
    ) : panel === 'skills' ? (
      <Skills />
    ) : (
      Body && world && <Body world={world} />
    );
  return (
    body && (
      <Dialog
        title={t(titles[panel])}
        wide={!['log', 'breakthrough', 'smithy'].includes(panel)}
        onClose={() => driver.open(undefined)}
      >
        {body}
      </Dialog>
    )
  );
}
