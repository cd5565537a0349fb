import type { SagaEvent } from '@game/rpg-engine';
import { useProjected, playSound, type Sound } from '@game/ui';
import { useEffect } from 'react';
import { useJourney, useJourneyState } from './context.ts';

type Sounds = Partial<Record<SagaEvent['type'], Sound>>;

const IN_BATTLE: Sounds = {
  moved: 'swish',
  dodged: 'flick',
  stunned: 'bane',
  fell: 'fall',
  summoned: 'bane',
  fleeFailed: 'refuse',
};

/** The first of these that an action's lines hold is its sound. */
const ELSEWHERE: Sounds = {
  enhanced: 'clang',
  equipped: 'guard',
  rested: 'boon',
  paid: 'coin',
  questTaken: 'flick',
  bountyTaken: 'flick',
  battleBegan: 'thud',
};

export function useSounds(): void {
  useProjected(useJourney().projector, (event) => {
    const sound =
      event.type === 'hit'
        ? event.damage.isCrit
          ? 'clang'
          : 'hit'
        : event.type === 'hpChanged'
          ? event.by > 0
            ? 'boon'
            : 'bane'
          : IN_BATTLE[event.type];
    if (sound) playSound(sound);
  });
  const latest = useJourneyState((state) => state.latest);
  useEffect(() => {
    if (latest.some(({ event }) => event.type === 'battleEnded')) return;
    const [, sound] =
      Object.entries(ELSEWHERE).find(([type]) => latest.some(({ event }) => event.type === type)) ??
      [];
    if (sound) playSound(sound);
  }, [latest]);
  const news = useJourneyState((state) => state.news);
  useEffect(() => {
    if (news)
      playSound(
        news.some((event) => event.type === 'battleEnded' && event.result === 'defeat')
          ? 'defeat'
          : 'victory',
      );
  }, [news]);
}
