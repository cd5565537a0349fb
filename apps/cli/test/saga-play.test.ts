import { PassThrough } from 'node:stream';
import { localize } from '@game/kernel';
import { describe, expect, test, vi } from 'vitest';
import { content, FIRST_AREA, NEW, PLAY, sagaWorkspace } from './saga.ts';

const STRONG = { level: 9 };
const inFirstArea = (hero: object = STRONG) =>
  sagaWorkspace(hero, (act) => act({ type: 'travel', to: FIRST_AREA.id }));

describe('a sitting', () => {
  test('opens with leads, which one key follows, and closes with its gains', async () => {
    const { play, saved } = sagaWorkspace();
    const { opening, screens, parting } = await play(
      ['n', 'n', 'n', 'a', 'q'],
      [...NEW, '--difficulty', 'easy'],
    );
    expect(opening).toContain('1 Take the quest');
    expect(screens[0]).toContain('Quest taken');
    expect(screens[2]).toContain('Round 1');
    expect(screens[3]).toContain('Victory in');
    expect(parting).toMatch(/This sitting: Won 1 of 1 · .*Experience\s\+\d+.*\nNext time: \S/);
    expect(saved().view()).toMatchObject({
      difficulty: 'easy',
      world: { sitting: { gains: { battles: 0 } } },
    });
    expect((await play(['u'], PLAY)).out).toContain('Undo stops');
  });

  test('left in mid-battle goes on from the same screen', async () => {
    const { play } = sagaWorkspace();
    const first = await play(['n n n 1']);
    const second = await play([], PLAY);
    const board = (screen: string) => screen.split('─\n')[0];
    expect(first.parting).toContain('will wait for you');
    expect(board(second.opening)).toContain('Round 2');
    expect(board(second.opening)).toBe(board(first.screens[0]!));
  });

  test('is saved after each key, and verifies as a replay that can be stepped through', async () => {
    const { start, game, saved } = sagaWorkspace();
    const stdin = new PassThrough();
    const running = start([...NEW, '--difficulty', 'easy'], { stdin });
    stdin.write('n n n\n');
    await vi.waitFor(() => expect(saved().view().battle).toBeDefined(), 30_000);
    const enemy = content.enemies.get(saved().view().battle!.enemies[0]!.enemy!);
    stdin.end('a\n');
    await running.exit;
    const { out, code } = await game(['replay', 'rpg.json', '--step']);
    expect(out).toContain(`${localize(enemy.name, 'en')} falls.`);
    expect([code, out]).toEqual([0, expect.stringContaining('play as recorded')]);
  });

  test('that --new abandons goes into the history', async () => {
    const { play, game } = inFirstArea();
    await play(['b 5 1']);
    await play([], [...PLAY, '--new']);
    const { out } = await game([...PLAY, '--history']);
    expect(out).toMatch(/#1 Abandoned · Ocean realm[^]*Battles won: 3[^]*Runs +1\n/);
  });

  test.each(['--rules=classic', '--difficulty=hard'])('under way refuses %s', async (flag) => {
    const { game, text } = sagaWorkspace(STRONG);
    const before = text();
    expect(await game([...PLAY, flag])).toMatchObject({
      code: 2,
      err: expect.stringContaining('Add --new'),
    });
    expect(text()).toBe(before);
  });
});

describe('battle', () => {
  test('previews both sides’ damage, and the hits fall within it', async () => {
    const { screens } = await sagaWorkspace().play(['n n n', '1', 'x', 'i']);
    const range = (pattern: RegExp) =>
      pattern.exec(screens[0]!)!.slice(1).map(Number) as [number, number];
    for (const [[least, most], hit] of [
      [range(/1 Attack +(\d+)–(\d+)/), /takes (\d+) damage\.(?! Critical)/],
      [range(/» .*?(\d+)–(\d+)/), /You take (\d+) damage\.(?! Critical)/],
    ] as const) {
      const dealt = Number(hit.exec(screens[1]!.replaceAll('\n', ' '))![1]);
      expect(dealt).toBeGreaterThanOrEqual(least);
      expect(dealt).toBeLessThanOrEqual(most);
    }
    expect(screens[2]).toMatch(
      /Base.*\n.*Defense.*\n.*Crit.*\n.*Element.*\n.*Environment.*\n.*Statuses.*\n.*Spread/,
    );
    expect(screens[3]).toContain(
      `${localize(content.realms.all[0]!.twists[0]!.passive.name, 'en')}: `,
    );
  });

  test('aims at the enemy that t has marked', async () => {
    const room = content.dungeons.all[0]!;
    const { play, saved } = sagaWorkspace({ level: 30 }, (act, session) => {
      act({ type: 'travel', to: room.id });
      while ((session.view().battle?.enemies.length ?? 0) < 2)
        act(session.view().battle ? session.actions()[0]! : { type: 'explore' });
    });
    await play(['t 1']);
    expect(saved().replay().actions.at(-1)).toEqual({ type: 'attack', target: 2 });
  });

  test('idle play fights as many battles as were asked for, and a long sitting gets a nudge', async () => {
    const { play, saved } = inFirstArea();
    const { screens } = await play(['b 5 1', 'm 3 b 5 3']);
    expect(screens[0]).toContain('Won 3 of 3');
    expect(screens[0]).not.toContain('A good sitting');
    expect(screens[1]).toContain('A good sitting');
    expect(saved().metrics().battles).toBe(28);
  });

  test('idle play stops at a defeat, and says so', async () => {
    const { play, saved } = sagaWorkspace({}, (act) =>
      act({ type: 'travel', to: 'rpg:singing-trench' }),
    );
    const { screens } = await play(['b 5 3']);
    expect(screens[0]).toContain('Idling has stopped, because you were defeated.');
    expect(screens[0]).toContain('Won 0 of 1');
    expect(saved().metrics().defeats).toBe(1);
  });

  test('an adventure waits for a choice, which n does not make', async () => {
    const { play, saved } = sagaWorkspace({ level: 30, gold: 9999 }, (act, session) => {
      act({ type: 'travel', to: FIRST_AREA.id });
      while (!session.view().choice)
        act(session.view().battle ? session.actions()[0]! : { type: 'explore' });
    });
    const { name } = content.adventures.get(saved().view().choice!.adventure!);
    expect((await play(['n', '2'])).screens[0]).toContain(localize(name, 'en'));
    expect(saved().replay().actions).toContainEqual({ type: 'choose', option: 1 });
  });
});

describe('town', () => {
  const sword = content.equipment.all.find(({ slot, stats }) => slot === 'weapon' && stats.attack)!;
  const gear = [{ equipment: sword.id, quality: 'epic' }, { equipment: sword.id }];

  test('a purchase can be undone, and one that costs too much is refused', async () => {
    const { screens } = await sagaWorkspace({ gold: 40 }).play(['b 5 1', '1', 'u']);
    expect(screens[0]).toMatch(/10\sgold · 0\sstones/);
    expect(screens[1]).toMatch(/Not enough gold\.\n↑↓/);
    expect(screens[2]).toMatch(/40\sgold · 0\sstones/);
  });

  test('equipment is compared, worn, enhanced and sold', async () => {
    const { play, saved } = sagaWorkspace({ gold: 5000, gear });
    const { world } = saved().view();
    const gain = world!.bag[0]!.stats.attack! - world!.worn[0]!.stats.attack!;
    const { screens } = await play(['b e', '1', 'b 7 1', 'b 6 1']);
    expect(screens[0]).toMatch(new RegExp(`1 .*Epic.*Attack\\s\\+${gain}\\b`));
    expect(saved().view().world).toMatchObject({ bag: [], worn: [{ quality: 'epic', plus: 1 }] });
  });

  test('a comparison names the luck and the perk that would be lost', async () => {
    const accessories = content.equipment.all.filter(({ slot }) => slot === 'accessory');
    const plain = accessories.find(({ luck }) => !luck)!;
    const lucky = accessories.find(({ luck }) => luck > 0)!;
    const special = accessories.find(({ perk }) => perk && perk !== plain.perk)!;
    const bagWhileWearing = async ({ id }: typeof plain) =>
      (await sagaWorkspace({ gear: [{ equipment: plain.id }, { equipment: id }] }).play(['b e']))
        .screens[0];
    expect(await bagWhileWearing(lucky)).toMatch(new RegExp(`Luck\\s−${lucky.luck}`));
    expect(await bagWhileWearing(special)).toContain(
      `−${localize(special.perk!.name, 'en').split(' ')[0]}`,
    );
  });

  test('a potion that there is no room for is listed as waiting', async () => {
    const { play } = sagaWorkspace({ items: { 'healing-potion': 3, 'immortal-peach': 1 } });
    expect((await play(['b e'])).screens[0]).toMatch(/Healing Potion ×1 +waits for a free place/);
  });

  test('bounties are taken and skills shelved', async () => {
    const { play, saved } = sagaWorkspace({});
    await play(['j 2 k 1']);
    expect(saved().view()).toMatchObject({ hero: { skills: [] }, world: { bounty: { count: 3 } } });
  });

  test.each([
    ['r', /○ Spirit stones 0\/500[^]*twist of the Ocean[^]*Dawn: .*Light damage \+15%/],
    ['m 2 1', /Trial Tower · Round 1/],
    ['m 3 1 a c', /Codex 1\/\d+[^]*best [SABC]/],
    ['m 3 1 a s', /Victories +1 /],
    ['m 3 1 a h', /Victory in[^]*Battle: /],
    ['?', /seven steps/],
  ])('the keys %s show %s', async (keys, shown) => {
    expect((await sagaWorkspace(STRONG).play([keys])).screens[0]).toMatch(shown);
  });
});
