import type { Content, RunEvent } from '@game/battle-engine';
import { playSound, type Sound } from '../../effects/sound.ts';
import { useContent, useShownEvents } from '../table/context.ts';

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
    case 'cardTaken':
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
}
