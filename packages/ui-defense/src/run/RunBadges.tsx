import type { Badge } from '@game/kernel';
import { describeBadge } from '@game/realtime-defense';
import { Badges } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent, useDriverState } from '../driver/context.ts';

/** Statuses, variables and grants, in a row that wraps. */
export function BadgeRow({
  badges,
  className = '',
}: {
  badges: readonly Badge[] | undefined;
  className?: string;
}): ReactElement | undefined {
  const content = useContent();
  return (
    badges && (
      <div className={`flex flex-wrap gap-1 ${className}`}>
        <Badges
          badges={badges}
          content={content}
          describe={(badge, language) => describeBadge(badge, content, language)}
        />
      </div>
    )
  );
}

/** The player's. The row keeps its height while it is empty, so that the field does not jump. */
export function PlayerBadges(): ReactElement | undefined {
  const { statuses, variables, program } = useContent();
  const badges = useDriverState(({ view }) => view.badges);
  const canHaveAny =
    statuses.all.length + program.grants.size > 0 || variables.all.some(({ show }) => show);
  return canHaveAny ? <BadgeRow badges={badges ?? []} className="min-h-7 px-2 pt-1" /> : undefined;
}
