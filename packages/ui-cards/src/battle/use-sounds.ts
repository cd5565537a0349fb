import type { Content, RunEvent } from '@game/battle-engine';
import { playSound, type Sound } from '@game/ui';
import { useEffect } from 'react';
import { useContent, useShownEvents, useTableState } from '../table/context.ts';

const IN_ROOMS: Partial<Record<RunEvent['type'], Sound>> = {
  relicGained: 'boon',
  goldChanged: 'coin',
  cardUpgraded: 'clang',
  hpLost: 'bane',
  healed: 'boon',
  cardGained: 'flick',
  potionGained: 'pop',
  roomEntered: 'thud',
};

function soundOf(event: RunEvent, content: Content): Sound | undefined {
  switch (event.type) {
    case 'cardDrawn':
      return 'flick';
    case 'cardPlayed':
    case 'shuffled':
      return 'swish';
    case 'damaged':
      return event.lost > 0 ? 'hit' : 'clang';
    case 'hpLost':
      return 'bane';
    case 'blockGained':
      return 'guard';
    case 'healed':
    case 'potionUsed':
      return 'boon';
    case 'statusChanged':
      return event.decayed
        ? undefined
        : content.statuses.get(event.status).positive
          ? 'boon'
          : 'bane';
    case 'died':
      return 'fall';
    case 'battleEnded':
      return event.outcome;
    default:
      return undefined;
  }
}

export function useSounds(): void {
  const content = useContent();
  useShownEvents((event) => {
    const sound = soundOf(event, content);
    if (sound) playSound(sound);
  });
  // Outside battle nothing is staged, so an action has one sound.
  const latest = useTableState((state) => state.log.at(-1));
  useEffect(() => {
    const [, sound] =
      Object.entries(IN_ROOMS).find(([type]) =>
        latest?.events.some((event) => event.type === type),
      ) ?? [];
    if (sound && latest?.names.enemies.length === 0) playSound(sound);
  }, [latest]);
}
