import type { RpgGame, Saga } from '@game/rpg-engine';
import { EmbeddedGame, type EmbeddedGameProps, type GameKit } from '@game/ui';
import type { ReactElement } from 'react';
import { RpgDriver } from './driver/driver.ts';
import { m } from './messages/index.ts';
import { NewGameDialog } from './run/NewGameDialog.tsx';
import { RunScene } from './run/RunScene.tsx';
import { Portrait } from './text/Portrait.tsx';
import { Term, TermTip } from './text/Tips.tsx';

/** What single parts need. It leaves the other screens out of a page that has only parts. */
export const PARTS_KIT: GameKit<Saga> = {
  driver: (game, source, options) => new RpgDriver(game as RpgGame, source, options),
  Term,
  Tip: TermTip,
};

/** The screens of any game on the RPG engine. */
export function rpgKit(): GameKit<Saga> {
  return {
    ...PARTS_KIT,
    Scene: RunScene,
    modes: ['skirmish'],
    Start: NewGameDialog,
    startsAtOnce: true,
    // A campaign can be tens of hours, too much to lose to one press.
    needsBackup: ({ hero }) => hero.level > 1,
    progress: ({ hero }) => [m.kit.progress, { n: hero.level }],
    keys: m.kit.keys,
    Picture: ({ definition }) => <Portrait entry={definition} />,
    // The usual Chinese name is the codex's.
    compendiumName: m.kit.compendiumName,
  };
}

/** A whole game on the RPG engine, with its saves, history and replays. */
export function RpgScreen({ game, ...rest }: EmbeddedGameProps): ReactElement {
  return <EmbeddedGame game={{ ...game, screens: async () => rpgKit() }} {...rest} />;
}
