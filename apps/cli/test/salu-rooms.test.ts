import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSalu } from '@game/catalog/cards';
import { Session } from '@game/kernel';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { workspace } from './game.ts';
import { AS_TESTER, keysTo, lastScreen, SHORT_ARGS, SHORT_RUN, WINNING_KEYS } from './salu.ts';

/** The screen after each group of keys, with its lines run together, and the run as it was left. */
async function play(...groups: (string | string[])[]) {
  const { game, cwd } = workspace({ 'short.json': SHORT_RUN });
  const input = groups.map((keys) => [keys].flat().join(' ')).join('\n');
  const { out, err } = await game([...AS_TESTER, '--seed', '1'], input);
  expect(err).toBe('');
  const saved = JSON.parse(readFileSync(join(cwd, 'cards.json'), 'utf8'));
  const view = Session.load(loadSalu([SHORT_RUN]).engines.run, saved).view();
  const screens = out
    .split('Salu ·')
    .slice(2)
    .map((screen) => screen.replace(/\s+/g, ' '));
  return { screens, view, out, game };
}

test('a battle shows X costs, passives, summons and what the turn will cost', async () => {
  const { screens } = await play('b', 'i', 'i e', 'c', 'v');
  expect(screens[0]).toMatch(/Hive\* .*Incoming 4 .*\(X\) Smite/);
  expect(screens[1]).toMatch(/\* Passive: [^»]*7 Block/);
  expect(screens[2]).toMatch(/Gnat 2 █.*46\/50.*Gnat joins the battle/);
  expect(screens[3]).toContain('Draw pile (0)');
  expect(screens[4]).toContain('You take 4 damage');
});

test('a potion is aimed and drunk, taken back, and poured away', async () => {
  const { screens, view } = await play('p 1', '1', 'u', 'p 2 1');
  expect(screens[0]).toMatch(/Acid: choose a target .*Gnat Kills/);
  expect(screens[1]).toMatch(/Potions 0\/.*Gnat falls/);
  expect(screens[2]).toMatch(/Potions 1\/.*Gnat █.*Undone/);
  expect([view.battle.potions, view.battle.enemies[0]!.hp]).toEqual([[], 30]);
});

test('a won battle names the fallen, and one card of its reward joins the deck', async () => {
  const { screens, view } = await play('1', '2', 'd');
  expect(screens[0]).toMatch(/Won! ✓ \d+ gold.*1 ┌ .*3 └ .*Hive falls/);
  expect(screens[1]).not.toContain('┌');
  expect(screens[2]).toMatch(/Your deck \(6\) .*Smite ×5/);
  expect(view.deck).toHaveLength(6);
});

test('the map numbers its exits, and keeps the path taken', async () => {
  const { out, view } = await play(keysTo('treasure').slice(0, -1));
  const rows = lastScreen(out).split('\n');
  const top = rows.findIndex((row) => row.startsWith('Which way?  Boss: '));
  const picture = rows.slice(top + 1, top + 8).join('\n');
  const signs = (pattern: RegExp) => picture.match(pattern) ?? [];
  expect([/x/g, /\?/g, /@/g, /\$/g, /B/g].map((sign) => signs(sign).length)).toEqual([
    1, 1, 1, 0, 1,
  ]);
  expect(signs(/T\d/g)).toEqual(view.exits.map((_, index) => `T${index + 1}`));
  expect(rows[top + 8]!.trim().split(/ +/).join('')).toBe('1234567');
});

test('an event tells its story, what each option does, and what a locked one needs', async () => {
  const { screens } = await play(keysTo('event'), '3', '1');
  expect(screens[0]).toMatch(
    /The Well Something glints.*Reach in Gain 11 gold.*×3 Buy the well Only if .*99999/,
  );
  expect(screens[1]).toContain('Pick one of the options left');
  expect(screens[2]).toContain('Your sleeve is soaked.');
});

test('a shop sells a card, which keeps its place, and removes another', async () => {
  const { screens, view } = await play(keysTo('shop'), '2', '2', '1', '1');
  const [card, removal] = [view.offers[0]!, view.offers.at(-1)!];
  expect(screens[0]).toContain(`$${card.price}`);
  expect(screens[1]).toMatch(/×2 ✓.*joins your deck/);
  expect(screens[2]).toContain('That is not on offer');
  expect(screens[3]).toContain('Remove a card from your deck');
  expect([card.taken, removal.taken]).toEqual([true, true]);
  expect(view.deck.filter(({ id }) => id === 'mine:test_smite')).toHaveLength(4);
});

test('a chest gives a relic, which the viewer lists', async () => {
  const { screens, view } = await play(keysTo('treasure'), '1', 'r');
  const [, name] = /1 ◆ (\S+)/.exec(screens[0]!)!;
  expect(view.battle.relics).toHaveLength(2);
  expect(screens[2]).toMatch(new RegExp(`◆ Flask: .*◆ ${name}`));
});

test('a rest site shows an upgrade before it is made', async () => {
  const { screens, view } = await play(keysTo('rest'), '2', '1');
  expect(screens[1]).toMatch(/→ \(X\) Smite\+ Deal 123/);
  expect(view.deck.map(({ id }) => id)).toContain('mine:test_smite+');
});

test('past a boss come its relics and the next act', async () => {
  const { screens, view } = await play([...keysTo('boss'), '1'], 'g');
  expect(screens[0]).toMatch(/Boss · Won!.*King falls/);
  expect(screens[1]).toContain('Which way?');
  expect([view.act, view.path]).toEqual([loadSalu().content.acts.all[1]!.id, []]);
});

test('a won run is summed up, and steps through as a replay', async () => {
  const { screens, view, out, game } = await play(WINNING_KEYS, 'u');
  expect(screens[0]).toMatch(
    new RegExp(
      `Victory!.*Floors climbed ${view.floor} .*Bosses beaten .*Score ${view.score.total} `,
    ),
  );
  expect(screens[1]).toContain('The run is over');
  expect(out).toContain('Victory! The seed was 1.');
  const stepped = await game(['replay', 'cards.json', '--step', ...SHORT_ARGS]);
  expect(stepped.out).toMatch(/Ogre falls[^]*Which way\?[^]*Bosses beaten[^]*The game was won/);
  expect(stepped.out).not.toContain('Dummy');
});

test('a hint changes nothing until Enter follows it', async () => {
  const asked = await play('h', 'h', 'b');
  expect(asked.screens[0]).toMatch(/Hint: (Play Smite|Use Acid)/);
  expect(asked.screens[1]).toBe(asked.screens[0]);
  expect(asked.view.battle.hand).toHaveLength(5);
  const followed = await play(Array<string>(12).fill('h return'));
  expect(followed.view.floor).toBeGreaterThan(1);
});

test.each(['en', 'zh'])('in %s, no line is wider than a narrow terminal', async (language) => {
  const { game } = workspace({ 'short.json': SHORT_RUN });
  const pages = [...'icpdrmv?hb'];
  const keys = [...pages, ...WINNING_KEYS.slice(0, 2), ...pages, ...WINNING_KEYS.slice(2)];
  const narrow = (args: string[], input = '') =>
    game([...args, '--lang', language], input, {}, { isTTY: true, columns: 36 });
  const { out } = await narrow([...AS_TESTER, '--seed', '1'], keys.join('\n'));
  const history = await narrow(['play', 'cards', '--history', ...SHORT_ARGS]);
  expect(history.out).toContain('King');
  const lines = (out.slice(0, out.lastIndexOf('\n\n')) + '\n' + history.out).split('\n');
  expect(lines.filter((line) => stringWidth(line) > 36)).toEqual([]);
});
