import { definitionOfMove, type HitEvent } from '@game/rpg-engine';
import { burstOver, lunge, recoil, swell, useT } from '@game/ui';
import { useState, type RefObject } from 'react';
import { useGame, useDriverState, useShownEvents } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { elementColor, figure } from '../text/Portrait.tsx';

interface Float {
  readonly serial: number;
  readonly text: string;
  readonly color: string;
}

const KEPT = 3;
const [GOOD, BAD, PLAIN] = ['#8ff0a4', '#ff9a8f', '#ffffff'];

/** Moves a fighter's figure as events are shown. Returns its flying words, and the hits that it took in the last round. */
export function useReactions(
  slot: number,
  body: RefObject<HTMLElement | null>,
): { floats: readonly Float[]; hits: readonly { serial: string; hit: HitEvent }[] } {
  const t = useT();
  const game = useGame();
  const [floats, setFloats] = useState<readonly Float[]>([]);
  const float = (text: string, color: string): void =>
    setFloats((before) => [
      ...before.slice(-KEPT),
      { serial: (before.at(-1)?.serial ?? 0) + 1, text, color },
    ]);
  const burst = (shape: Parameters<typeof burstOver>[1], color: string): void => {
    if (body.current) burstOver(body.current, shape, parseInt(color.slice(1), 16));
  };
  const forward = slot === 0 ? 1 : -1;

  useShownEvents((event) => {
    if (event.type === 'fleeFailed' && slot === 0) float(t(m.reactions.noWayOut), BAD);
    if (!('who' in event) || event.who !== slot) return;
    if (event.type === 'moved') {
      const used = definitionOfMove(game, event.move);
      if (used) float(t(used.name), PLAIN);
      if (event.move.kind === 'defend') burst('ring', '#9fc4ff');
      if (event.move.kind === 'attack' || (used && 'aimed' in used && used.aimed))
        lunge(body.current, forward);
      else swell(body.current);
    } else if (event.type === 'hit') {
      const color = elementColor(game.content, event.element);
      float(
        `${figure(event.damage.finalDamage)}${event.damage.isCrit ? '!' : ''}`,
        event.damage.isCrit ? '#ffe98a' : color,
      );
      recoil(body.current, -forward);
      burst('slash', color);
    } else if (event.type === 'hpChanged') {
      float(`${event.by > 0 ? '+' : '−'}${figure(Math.abs(event.by))}`, event.by > 0 ? GOOD : BAD);
      burst(event.by > 0 ? 'rise' : 'sink', event.by > 0 ? GOOD : BAD);
    } else if (event.type === 'dodged') float(t(m.reactions.miss), PLAIN);
    else if (event.type === 'stunned') float(t(m.reactions.stunned), BAD);
    else if (event.type === 'attuned') burst('ring', elementColor(game.content, event.element));
    else if (event.type === 'fell') burst('shatter', PLAIN);
  });

  const latest = useDriverState((state) => state.latest);
  const animating = useDriverState((state) => state.animating);
  const taken = (latest?.events ?? []).flatMap((event, index) =>
    event.type === 'hit' && event.who === slot
      ? [{ serial: `${latest?.id} ${index}`, hit: event }]
      : [],
  );
  return { floats, hits: animating ? [] : taken.slice(-KEPT) };
}
