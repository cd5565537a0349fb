import { useT, Picture, useKeys } from '@game/ui';
import type { ReactElement } from 'react';
import { useFeatures, useDriver, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { useTitles } from '../panels/Panels.tsx';
import { useIcons } from '../text/wording.ts';

const TABS = [
  ['map', 'm', '🗺️'],
  ['quests', 'q', '📜'],
  ['gear', 'i', '🎒'],
  ['skills', 'k', '✨'],
  ['party', 'p', '🤝'],
  ['codex', 'c', '📖'],
  ['breakthrough', 'b', undefined],
] as const;

export function NavBar({ active }: { active: boolean }): ReactElement {
  const t = useT();
  const driver = useDriver();
  const world = useDriverState((state) => state.view.world);
  const has = useFeatures();
  const titles = useTitles();
  const { goal } = useIcons();
  const tabs = TABS.filter(([panel]) =>
    panel === 'party' ? world?.companions.length : panel !== 'skills' || has.skills,
  );
  useKeys((pressed) => {
    const [panel] = tabs.find(([, key]) => key === pressed) ?? [];
    if (active && panel) driver.open(panel);
  });
  const calls = {
    quests: Boolean(world?.questsOffered.length),
    breakthrough: world?.breakthrough.ready,
  };
  return (
    <nav
      aria-label={t(m.navBar.yourJourney)}
      className={`flex justify-center border-t border-white/15 bg-night/85 wide:gap-3 ${tabs.length > 6 ? 'max-sm:*:text-[0.62rem] max-sm:tracking-tight' : ''}`}
    >
      {tabs.map(([panel, , icon]) => (
        <button
          key={panel}
          type="button"
          onClick={() => driver.open(panel)}
          className="relative flex min-h-14 short:min-h-11 flat:min-h-10 flat:flex-row flat:gap-2 flat:text-sm flex-auto flex-col items-center justify-center rounded-lg text-[0.7rem] font-semibold -outline-offset-3 hover:bg-white/10 wide:min-h-16 wide:flex-none wide:flex-row wide:gap-2 wide:px-5 wide:text-base"
        >
          <Picture icon={icon ?? goal} className="text-2xl short:text-xl wide:text-3xl" />
          {t(titles[panel])}
          {calls[panel as keyof typeof calls] && (
            <b
              aria-hidden
              className="absolute top-1 right-1 grid size-4 place-items-center rounded-full bg-accent text-xs text-night"
            >
              !
            </b>
          )}
        </button>
      ))}
    </nav>
  );
}
