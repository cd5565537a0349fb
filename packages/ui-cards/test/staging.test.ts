/** @module-tag slow */
import { cardsModule, randomBot, type BattleView } from '@game/battle-engine';
import { cardsPack } from '@game/content-cards';
import { enemiesPack } from '@game/content-enemies';
import { Seat, Session } from '@game/kernel';
import { expect, test } from 'vitest';
import { advance } from '../src/driver/staging.ts';

const fighters = ({ player, enemies }: BattleView) =>
  [player, ...enemies].map(({ hp, block, statuses, tokens = [] }) => ({
    hp,
    block,
    tokens: tokens.map(({ id, key }) => [id, key]),
    statuses: statuses.filter(({ stacks }) => stacks !== 0),
  }));

test("showing an action's events one by one ends at the real state", () => {
  const { engines, content } = cardsModule.load([], [cardsPack, enemiesPack]);
  const characters = content.characters.all;
  for (let seed = 0; seed < 40; seed++) {
    const session = Session.start(engines.run, seed, {
      character: characters[seed % characters.length]!.id,
    });
    const seat = new Seat(session, seed);
    while (session.outcome() === 'ongoing') {
      const before = session.view();
      const played = session.apply(seat.ask(randomBot));
      if (!played.ok) throw new Error(played.message);
      // Entering or leaving a battle replaces the whole scene.
      if (before.stage !== 'battle' || session.view().stage !== 'battle') continue;
      expect(fighters(played.events.reduce(advance, before.battle))).toEqual(
        fighters(session.view().battle),
      );
    }
  }
});
