import type { FighterId, FighterView, Look, RunEvent } from '@game/battle-engine';
import { isFile } from '@game/kernel';
import { Picture, useReactions, useT } from '@game/ui';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { useContent, useShownEvents } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { artOf } from '../text/plain-art.ts';
import type { Forecast } from './forecast.ts';
import { reactionsOf } from './reactions.ts';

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
  const { body, floating } = useReactions(who === 'player' ? 1 : -1, (event: RunEvent) =>
    reactionsOf(who, event, content, t),
  );
  const [fell, setFell] = useState(false);
  useShownEvents((event) => event.type === 'died' && event.who === who && setFell(true));
  // An undo or a summoning fills its place again.
  if (fell && fighter.hp > 0) setFell(false);
  const color = look.color ?? '#b9a8d8';
  const { hp: soon = fighter.hp, backlash = 0 } = forecast ?? {};
  return (
    <span
      className="figure"
      style={{ '--tint': color } as CSSProperties}
      data-fallen={fell || undefined}
      data-guarded={fighter.block > 0 || undefined}
    >
      <span ref={body} className="figure-body" data-as-drawn={isFile(look.art) || undefined}>
        <Picture
          moving
          art={artOf({ section: 'enemies', ...look })}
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
          style={{ color, top: `${12 + (id % 3) * 20}%` }}
        >
          {text}
        </span>
      ))}
    </span>
  );
}
