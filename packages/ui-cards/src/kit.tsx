import type { CardGame, CardId, Run } from '@game/battle-engine';
import { EmbeddedGame, type EmbeddedGameProps, type GameKit } from '@game/ui';
import type { ReactElement } from 'react';
import { CardGrid } from './cards/PileDialog.tsx';
import { CardsDriver } from './driver/driver.ts';
import { m } from './messages/index.ts';
import { RunScene } from './run/RunScene.tsx';
import { StartScreen } from './run/StartScreen.tsx';
import type { CardsSkin } from './skin.ts';
import { Emblem } from './text/Emblem.tsx';
import { PartTip } from './text/Explanation.tsx';

/** What single parts need. It leaves the other screens out of a page that has only parts. */
export const PARTS_KIT: GameKit<Run> = {
  driver: (game, source, options) => new CardsDriver(game as CardGame, source, options),
  Tip: PartTip,
};

/** The screens of any game on the card engine. */
export function cardsKit(skin: CardsSkin = {}): GameKit<Run> {
  return {
    ...PARTS_KIT,
    skin,
    Scene: RunScene,
    Start: StartScreen,
    progress: ({ floor }) => [m.kit.progress, { floor }],
    keys: m.kit.keys,
    Picture: ({ definition }) => <Emblem look={definition} />,
    galleries: {
      cards: ({ entries }) => (
        <CardGrid cards={entries.map(({ definition }) => ({ id: definition.id as CardId }))} />
      ),
    },
  };
}

/** A whole game on the card engine, with its saves, history and replays. */
export function CardsScreen({
  game,
  skin,
  ...rest
}: EmbeddedGameProps & { readonly skin?: CardsSkin }): ReactElement {
  return <EmbeddedGame game={{ ...game, screens: async () => cardsKit(skin) }} {...rest} />;
}
