import type { Part } from '@game/kernel';
import { describeTerm, STAT_TERMS } from '@game/realtime-defense';
import type { Defense, DefenseGame, StatName } from '@game/realtime-defense';
import { EmbeddedGame, Lines, Picture, useLanguage, useT } from '@game/ui';
import type { EmbeddedGameProps, GameKit } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { useContent } from './driver/context.ts';
import { DefenseDriver } from './driver/driver.ts';
import { m } from './messages/index.ts';
import { useTimeline } from './replay/transport.ts';
import { RunScene } from './run/RunScene.tsx';
import { shownWave } from './run/shown-wave.ts';
import { StartScreen } from './run/StartScreen.tsx';
import type { DefenseSkin } from './skin.ts';

function TermTip({ part: { text, term } }: { part: Part }): ReactNode {
  const [t, language, content] = [useT(), useLanguage(), useContent()];
  if (term?.section === 'stats') return t(STAT_TERMS[term.id as StatName].text);
  return (
    <>
      <b className="block text-accent">{text}</b>
      <Lines lines={term ? describeTerm(term, content, language) : []} />
    </>
  );
}

/** What single parts need. It leaves the other screens out of a page that has only parts. */
export const PARTS_KIT: GameKit<Defense> = {
  driver: (game, source) => new DefenseDriver(game as DefenseGame, source),
  // A whole line has the colour of its tone.
  Term: ({ text }) => text,
  Tip: TermTip,
};

/** The screens of any game on the defense engine. */
export function defenseKit(skin: DefenseSkin = {}): GameKit<Defense> {
  return {
    ...PARTS_KIT,
    skin,
    Scene: RunScene,
    Start: StartScreen,
    useTransport: useTimeline,
    progress: (view) => [m.common.progress, { wave: shownWave(view) }],
    keys: m.kit.keys,
    Picture: ({ definition: { art, icon, rarity }, large }) =>
      large ? (
        <span className="offer p-1.5" data-rarity={rarity}>
          <Picture art={art} icon={icon} className="text-[2.75rem]" />
        </span>
      ) : (
        <Picture art={art} icon={icon} />
      ),
  };
}

/** A whole game on the defense engine, with its saves, history and replays. */
export function DefenseScreen({
  game,
  skin,
  ...rest
}: EmbeddedGameProps & { readonly skin?: DefenseSkin }): ReactElement {
  return <EmbeddedGame game={{ ...game, screens: async () => defenseKit(skin) }} {...rest} />;
}
