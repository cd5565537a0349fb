import { describe, describeBadge, nameOf, type FighterView } from '@game/battle-engine';
import { badgeNumber, badgeText } from '@game/kernel';
import { Picture, RulesText, Tooltip, useLanguage } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent } from '../driver/context.ts';
import { Explanation } from '../text/Explanation.tsx';

const PLAIN = 'magic-swirl';

/** The player's row, the oldest first, and a ring for each free slot. */
export function Tokens({ fighter }: { fighter: FighterView }): ReactElement {
  const language = useLanguage();
  const content = useContent();
  const { tokens = [], tokenSlots = 0 } = fighter;
  return (
    <>
      {tokens.map(({ id, badges = [] }, index) => {
        const token = content.tokens.get(id);
        const title = [
          nameOf(token, language),
          ...badges.map((badge) => badgeText(badge, content, language)),
        ].join(' · ');
        const tip = (
          <>
            <Explanation title={title} text={describe(token, language)} />
            {badges.map((badge, at) => (
              <RulesText key={at} text={describeBadge(badge, content, language)} />
            ))}
          </>
        );
        return (
          <Tooltip
            key={`${index} ${id}`}
            label={title}
            placement="bottom"
            tip={tip}
            className="status border-accent/70"
          >
            <Picture
              art={token.art ?? (token.icon ? undefined : PLAIN)}
              icon={token.icon}
              className="text-[1.35em]"
            />
            {badges
              .flatMap(({ value }) => (value === undefined ? [] : badgeNumber(value)))
              .join(' ')}
          </Tooltip>
        );
      })}
      {Array.from({ length: Math.max(0, tokenSlots - tokens.length) }, (_, slot) => (
        <span
          key={slot}
          aria-hidden
          className="size-4 self-center rounded-full border border-dashed border-white/50"
        />
      ))}
    </>
  );
}
