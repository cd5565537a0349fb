/** @module-tag slow */
import { cardsModule, greedyBot, type Run } from '@game/battle-engine';
import { cardsPack } from '@game/content-cards';
import { enemiesPack } from '@game/content-enemies';
import { Seat } from '@game/kernel';
import { expect, test } from 'vitest';

// Loaded without the catalog, which would hand the bots the file.
test("Salu's stored ratings are what the bots would find; `npm run ratings` writes them", async () => {
  const { engines, content } = cardsModule.load([], [cardsPack, enemiesPack]);
  for (const { id } of content.characters.all) {
    const run = engines.run.start(1, { character: id });
    const seat = new Seat<Run>(run, 1);
    while (run.outcome() === 'ongoing') run.apply(seat.ask(greedyBot));
  }
  const json = `${JSON.stringify(greedyBot.calibrations!.entries(), null, 1)}\n`;
  await expect(json).toMatchFileSnapshot('../src/cards/ratings.json');
});
