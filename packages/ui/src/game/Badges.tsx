import { badgeNumber, badgeText, lookOfBadge } from '@game/kernel';
import type { Badge, Language, Phrase } from '@game/kernel';
import type { ReactElement } from 'react';
import { Picture } from '../components/Picture.tsx';
import { Tooltip } from '../components/Tooltip.tsx';
import { useLanguage, useT } from '../settings/language.ts';
import { RulesText } from './text/RulesText.tsx';

interface Props {
  readonly badges: readonly Badge[] | undefined;
  readonly content: Parameters<typeof lookOfBadge>[1];
  describe(badge: Badge, language: Language): Phrase;
}

function Chip({
  badge,
  content,
  describe,
}: Omit<Props, 'badges'> & { badge: Badge }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const {
    name,
    description,
    icon,
    art,
    color = 'var(--color-accent)',
  } = lookOfBadge(badge, content);
  const { value, max, grant } = badge;
  const title = badgeText(badge, content, language);
  const tip = (
    <>
      <b className="block text-accent">{title}</b>
      <RulesText text={describe(badge, language)} />
      {!grant && description && <span className="block text-muted italic">{t(description)}</span>}
    </>
  );
  return (
    <Tooltip
      label={title}
      placement="bottom"
      tip={tip}
      className={`relative inline-flex min-h-6 items-center gap-1 overflow-hidden rounded-full border border-white/30 bg-black/70 px-1.5 text-xs font-bold whitespace-nowrap tabular-nums ${grant ? 'border-dashed' : ''}`}
    >
      {max && (
        <span
          className="absolute inset-y-0 left-0 opacity-40 transition-[width]"
          style={{ width: `${Math.max(0, (100 * (value ?? 0)) / max)}%`, background: color }}
        />
      )}
      <span className="outlined relative inline-flex items-center gap-1">
        {(icon ?? art) ? (
          <Picture art={art} icon={icon} paint={color} className="text-[1.2em]" />
        ) : (
          t(name)
        )}
        {value !== undefined && (
          <span>{badgeNumber(value) + (max ? `/${badgeNumber(max)}` : '')}</span>
        )}
      </span>
    </Tooltip>
  );
}

/** What packs keep on one thing: gauges, counters and grants. They flow in their parent's layout. */
export function Badges({ badges = [], ...shared }: Props): ReactElement {
  return (
    <>
      {badges.map((badge, index) => (
        <Chip key={`${badge.grant ?? badge.id} ${index}`} badge={badge} {...shared} />
      ))}
    </>
  );
}
