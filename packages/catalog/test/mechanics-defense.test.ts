import { readFileSync } from 'node:fs';
import { hashData, LANGUAGES, plainText, Playback, Seat, Session } from '@game/kernel';
import { parseFile } from '@game/kernel/files';
import { greedyBot, randomBot } from '@game/realtime-defense';
import { describe, expect, it } from 'vitest';
import { loadKeyboardWarrior } from '../src/defense/index.ts';

const PACK = 'mechanics-defense';

function example(name: string) {
  const url = new URL(`../../../apps/examples/packs/${PACK}/${name}`, import.meta.url);
  return parseFile(readFileSync(url), name);
}

const game = loadKeyboardWarrior([example('pack.yaml')]);
const { content } = game;
const isOwn = ({ id }: { id: string }) => id.startsWith(`${PACK}:`);

describe('the example of well-known mechanics', () => {
  it.each(game.scenarios(example('scenarios.yaml')))('$name', (scenario) => {
    expect(scenario.run().failures).toEqual([]);
  });

  it('has nothing that can never act', () => {
    expect(content.packs.flatMap(({ ineffective }) => ineffective)).toEqual([]);
  });

  it.each(LANGUAGES)('has rules text in %s, with no raw keys', (language) => {
    const entries = game.compendium(language).entries.filter(({ definition }) => isOwn(definition));
    const texts = entries.flatMap(({ lines }) => lines.map(({ text }) => plainText(text)));
    expect(texts.length).toBeGreaterThan(30);
    const raw = language === 'zh' ? /[a-z{}_]/i : /[{}_]|[a-z][A-Z]|undefined/;
    expect(texts.filter((text) => raw.test(text))).toEqual([]);
  });

  const add = {
    weapons: content.weapons.all.filter((each) => isOwn(each) && each.inShop).map(({ id }) => id),
    items: content.items.all.filter(isOwn).map(({ id }) => id),
  };

  it.for([
    ['random', randomBot, 1],
    ['greedy', greedyBot, 3],
  ] as const)(
    'plays the same with a save and load after every action, and replays: %s',
    { tags: ['slow'], timeout: 300_000 },
    ([, bot, seed]) => {
      const engine = game.engines.run;
      const steady = Session.start(engine, seed, { add });
      let reloaded = Session.start(engine, seed, { add });
      const seat = new Seat(steady, seed);
      while (steady.view().outcome === 'ongoing' && steady.view().wave <= 4) {
        const action = seat.ask(bot);
        expect(steady.apply(action)).toMatchObject({ ok: true });
        expect(reloaded.apply(action)).toMatchObject({ ok: true });
        reloaded = Session.load(engine, JSON.parse(JSON.stringify(reloaded.save())));
        expect(hashData(reloaded.view())).toBe(hashData(steady.view()));
      }
      expect(steady.view().wave).toBeGreaterThan(2);
      expect(reloaded.replay()).toEqual(steady.replay());
      expect(new Playback(engine, steady.replay()).divergence).toBeUndefined();
    },
  );
});
