import type { FighterId, FighterView, Look } from '@game/battle-engine';
import { burstOver, useLanguage, useT, Picture, lunge, recoil, swell } from '@game/ui';
import { useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { useContent, useShownEvents } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import type { Forecast } from './forecast.ts';
import { reactionTo } from './reactions.ts';

const FLOAT_MS = 1100;
const FACELESS = { art: 'spectre' };

interface Props {
  readonly who: FighterId;
  readonly look: Look;
  readonly fighter: FighterView;
  readonly forecast: Forecast | undefined;
}

/** A fighter's picture, with its lunges, flinches and flying numbers. */
export function Figure({ who, look, fighter, forecast }: Props): ReactElement {
  const t = useT();
  const content = useContent();
  const language = useLanguage();
  const body = useRef<HTMLSpanElement>(null);
  const serial = useRef(0);
  const [floating, setFloating] = useState<readonly { id: number; text: string; color: number }[]>(
    [],
  );
  const forward = who === 'player' ? 1 : -1;

  useShownEvents((event) => {
    if (event.type === 'moveStarted' && event.who === who) swell(body.current);
    if (event.type === 'damaged' && event.by === who && event.attack) lunge(body.current, forward);
    const reaction = reactionTo(event, who, content, language);
    if (!reaction || !body.current) return;
    const { text, color, burst, hurt } = reaction;
    burstOver(body.current, burst, color);
    if (hurt) recoil(body.current, -forward);
    if (text === undefined) return;
    const id = serial.current++;
    setFloating((all) => [...all, { id, text, color }]);
    setTimeout(() => setFloating((all) => all.filter((each) => each.id !== id)), FLOAT_MS);
  });

  const color = look.color ?? '#b9a8d8';
  const { hp: soon = fighter.hp, backlash = 0 } = forecast ?? {};
  return (
    <span
      className="figure"
      style={{ '--tint': color } as CSSProperties}
      data-guarded={fighter.block > 0 || undefined}
    >
      <span ref={body} className="figure-body">
        <Picture
          art={look.art ?? (look.icon ? undefined : FACELESS.art)}
          icon={look.icon}
          paint="linear-gradient(165deg, color-mix(in srgb, var(--tint), white 60%), var(--tint) 45%, color-mix(in srgb, var(--tint), black 45%))"
        />
      </span>
      {(soon < fighter.hp || backlash > 0) && (
        <span className="forecast">
          {soon === 0 ? t(m.figure.lethal) : `−${fighter.hp - soon}`}
          {backlash > 0 && <small className="block">{t(m.figure.backlash, { n: backlash })}</small>}
        </span>
      )}
      {floating.map(({ id, text, color }) => (
        <span
          key={id}
          aria-hidden
          className="floater"
          data-long={text.length > 4 || undefined}
          style={{ color: `#${color.toString(16)}`, top: `${12 + (id % 3) * 20}%` }}
        >
          {text}
        </span>
      ))}
    </span>
  );
}
