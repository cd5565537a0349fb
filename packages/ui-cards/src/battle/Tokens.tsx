import { describe, describeBadge, nameOf } from '@game/battle-engine';
import type { BattleEvent, TokenView } from '@game/battle-engine';
import { badgeNumber, badgeText } from '@game/kernel';
import { Picture, RulesText, Tooltip, useLanguage, useT } from '@game/ui';
import type { CSSProperties, ReactElement } from 'react';
import { useContent, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Explanation } from '../text/Explanation.tsx';
import type { Aim } from './aim.ts';

const PLAIN = 'magic-swirl';

/** A token's disc. One that is `coming` is not in the row yet. */
function Disc(props: { token: TokenView; fires: number; coming?: boolean }): ReactElement {
  const { token, fires, coming } = props;
  const { art, icon, color } = useContent().tokens.get(token.id);
  const numbers = token.badges?.flatMap(({ value }) => (value ? badgeNumber(value) : [])) ?? [];
  return (
    <span
      className="token"
      style={{ '--tint': color } as CSSProperties}
      data-fires={fires > 0 || undefined}
      data-coming={coming || undefined}
    >
      <Picture art={art ?? (icon ? undefined : PLAIN)} icon={icon} />
      {numbers.length > 0 && <b className="token-number">{numbers.join(' ')}</b>}
      {fires > 1 && <b className="token-times">×{fires}</b>}
    </span>
  );
}

function Held({ token, fires }: { token: TokenView; fires: number }): ReactElement {
  const language = useLanguage();
  const content = useContent();
  const { id, badges = [] } = token;
  const definition = content.tokens.get(id);
  const title = [
    nameOf(definition, language),
    ...badges.map((badge) => badgeText(badge, content, language)),
  ].join(' · ');
  const tip = (
    <>
      <Explanation title={title} text={describe(definition, language)} />
      {badges.map((badge, at) => (
        <RulesText key={at} text={describeBadge(badge, content, language)} />
      ))}
    </>
  );
  return (
    <Tooltip label={title} tip={tip} className="grid rounded-full">
      <Disc token={token} fires={fires} />
    </Tooltip>
  );
}

/** What the action that the player is considering would do. */
function useComingEvents({ action, active }: Aim): readonly BattleEvent[] {
  const battle = useDriverState((state) => state.battle);
  const shown = useDriverState((state) => state.shown);
  const animating = useDriverState((state) => state.animating);
  if (animating || !action || shown.player.tokenSlots === undefined) return [];
  const isUnaimed = action.type === 'play' && active?.needsTarget && action.target === undefined;
  const target = shown.enemies.findIndex(({ hp }) => hp > 0);
  return battle.preview(isUnaimed ? { ...action, target } : action).events;
}

/** The player's row, the oldest first. It shows what a card would add to it, and what would fire. */
export function Tokens({ aim }: { aim: Aim }): ReactElement | undefined {
  const t = useT();
  const { tokens = [], tokenSlots } = useDriverState((state) => state.shown.player);
  const events = useComingEvents(aim);
  if (tokenSlots === undefined) return undefined;
  const firings = ({ key }: TokenView): number =>
    events.filter((event) => event.type === 'tokenFired' && event.key === key).length;
  const coming = events.flatMap((event) =>
    event.type === 'tokenAdded' ? { id: event.token, key: event.key } : [],
  );
  return (
    <div role="group" aria-label={t(m.tokens.row)} className="token-row">
      {tokens.map((token) => (
        <Held key={token.key} token={token} fires={firings(token)} />
      ))}
      {Array.from({ length: Math.max(0, tokenSlots - tokens.length) }, (_, slot) => {
        const token = coming[slot];
        return token ? (
          <Disc key={`coming ${slot}`} token={token} fires={firings(token)} coming />
        ) : (
          <span key={`free ${slot}`} className="token" data-free />
        );
      })}
    </div>
  );
}
