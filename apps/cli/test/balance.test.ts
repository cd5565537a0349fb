import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { workspace } from './game.ts';

const FILES = {
  'tough.yaml': 'extends: classic\nenemy:\n  hp: 1\n',
  'tough.json': { extends: 'classic', enemy: { hp: 1 } },
  'broken.yaml': 'extends: classic\nenemy:\n  hp: lots\n',
  'loud.json': { extends: 'classic', enemyTypes: { boss: { name: 'Big\u001b[2J{level}' } } },
  'chest.yaml':
    '- { item: "Pearl\\e[2J", dropRate: 0.5, quantity: [1, 3] }\n- item: { en: Crown, zh: 王冠 }\n  dropRate: 0.1\n  qualityWeights: { common: 3, mythic: 1 }\n',
  'typo.yaml': '- item: Crown\n  dropRate: 0.1\n  qualityWeights: { mithic: 1 }\n',
};

function balance(line: string, screen?: object) {
  const rules = line.includes('--rules') ? '' : ' --rules classic';
  return workspace(FILES).game(`balance ${line}${rules}`.split(' '), '', {}, screen);
}

describe('stats and enemy', () => {
  test('print a row for each level, in either language', async () => {
    expect((await balance('stats --level 10-11')).out).toMatch(
      /10 +Ocean +300 +230 +60 +35 +70 +3,162\n +11 +Land +640 /,
    );
    expect((await balance('enemy --level 4 --lang zh')).out).toMatch(
      /等级 +境界 +类型 +生命[^]*4 +海洋 +精英 +315 +29 /,
    );
  });

  test("list every level, a realm's, or those asked for", async () => {
    const levels = async (flags: string) =>
      (await balance(`stats --json${flags}`)).json().map(({ level }: { level: number }) => level);
    expect(await levels('')).toHaveLength(100);
    expect(await levels(' --realm land')).toEqual([11, 12, 13, 14, 15, 16, 17, 18, 19, 20]);
    expect(await levels(' --level 1,5-6')).toEqual([1, 5, 6]);
  });

  test('a difficulty scales stats and both rewards', async () => {
    expect(
      (await balance('enemy --level 5 --type normal --difficulty hard --json')).json(),
    ).toEqual([
      {
        level: 5,
        realm: 'ocean',
        type: 'normal',
        hp: 182,
        attack: 28,
        defense: 15,
        speed: 54,
        exp: 105,
        gold: 60,
      },
    ]);
  });

  test('a narrow window gets the table in parts, with nothing lost', async () => {
    const { out } = await balance('enemy --level 100 --type boss --lang zh', {
      isTTY: true,
      columns: 40,
    });
    expect(Math.max(...out.split('\n').map((line) => stringWidth(line)))).toBeLessThanOrEqual(40);
    expect(out).toMatch(/3,763,200[^]*4,015/);
  });
});

describe('--rules', () => {
  test('is tuned by default', async () => {
    expect((await workspace().game(['balance', 'stats', '--level', '1'])).out).toContain(
      '(rules: tuned)',
    );
  });

  test.each(['tough.yaml', 'tough.json'])('reads %s', async (file) => {
    expect((await balance(`enemy --level 4 --json --rules ${file}`)).json()[0].hp).toBe(180);
  });
});

describe('damage', () => {
  const hit = 'damage --level 5 --ratio 1.3 --element water --against fire --weather rain';

  test('shows its seven steps, without and with a crit', async () => {
    const { out } = await balance(hit);
    expect(out.match(/^\d \w+/gm)).toEqual([
      '1 Base',
      '2 Defense',
      '3 Crit',
      '4 Element',
      '5 Environment',
      '6 Statuses',
      '7 Spread',
    ]);
    expect(out).toMatch(/× 100 \/ \(12 \+ 100\) +40 +40\n/);
    expect(out).toMatch(/× 0.9–1.1 +54–66 +81–100\n/);
  });

  test('takes every part of a hit as a flag', async () => {
    const flags =
      '--attack 100 --defense 50 --ignore-defense 30% --defending --crit-rate 0.5 --crit-damage 2 --time dawn --season winter --attack-up 50 --defense-down 100';
    expect((await balance(`${hit} ${flags} --json`)).json().factors).toEqual({
      base: 130,
      defense: 52,
      defenseConstant: 100,
      critRate: 0.5,
      critDamage: 2,
      elementBonus: 1.3,
      environmentBonus: 1.3,
      statusBonus: 3,
    });
  });
});

test('odds solves a duel, with any stat replaced', async () => {
  const duel = 'odds --level 9 --enemy hp=286,attack=55 --enemy defense=32,speed=68';
  expect((await balance(`${duel} --json`)).json().winChance).toBeCloseTo(0.7470192268, 9);
  expect((await balance(duel)).out).toMatch(/Wins +74.7% +25.3%\n\nMean rounds: 6.96\n/);
});

describe('loot', () => {
  test('gives the odds of equipment by type, level and luck', async () => {
    expect((await balance('loot --level 6')).out).toMatch(
      /Elite +45% +45 +20% +40% +30% +8% +2% +–\n/,
    );
    expect((await balance('loot --type boss --luck 125 --json')).json()).toMatchObject([
      { type: 'boss', chance: 0.9 },
    ]);
  });

  test('gives the odds of a table in a file', async () => {
    expect((await balance('loot chest.yaml --luck 500 --json')).json()[0]).toMatchObject({
      chance: 0.75,
      meanQuantity: 1.5,
    });
    expect((await balance('loot chest.yaml --lang zh')).out).toMatch(/王冠 +10% +10 +75% +25%\n/);
  });
});

test.each([
  ['loot chest.yaml', 'Pearl [2J'],
  ['damage --type boss --rules loud.json', 'Big [2J{level}'],
])("%s prints the user's words as plain text", async (line, words) => {
  const { out } = await balance(line);
  expect(out).toContain(words);
  expect(out).not.toContain('\u001b');
});

test.each([
  ['stats --level 99-99999999999', 'from 1 to 100'],
  ['stats --level 5-1', 'rising ranges'],
  ['stats --realm sea', 'The known ones are: ocean'],
  ['stats --rules clasic', 'Use classic, tuned, or a JSON or YAML file'],
  ['stats --rules gone.yaml', 'gone.yaml: There is no such file.'],
  ['stats --rules broken.yaml', 'broken.yaml:3: enemy.hp: Expected a number'],
  ['enemy --type king', 'normal, elite, miniboss, boss'],
  ['enemy --difficulty brutal', 'easy, normal, hard, nightmare'],
  ['damage --element ice', 'There is no element "ice"'],
  ['damage --ignore-defense 30', 'a percent such as 30%'],
  ['damage --attack much', 'Use a number'],
  ['odds --player luck=3', 'Use pairs such as hp=300'],
  ['odds --player hp=1000000000 --enemy hp=1000000000', 'simulation'],
  ['loot typo.yaml', 'typo.yaml:3: [0].qualityWeights.mithic'],
  ['loot chest.yaml --level 3', '--level does not apply'],
])('game balance %s exits 2 and says why', async (line, message) => {
  expect(await balance(line)).toMatchObject({
    code: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});

test.each(['', 'stats', 'enemy', 'damage', 'odds', 'loot', 'audit'])(
  'game balance %s --help has an example that works',
  async (command) => {
    const { game } = workspace({ 'enemies.xlsx': 'level,type,hp\n4,normal,126' });
    const args = ['balance', command, '--help'].filter(Boolean);
    const example = /Example:\n {2}game (.*)/.exec((await game(args)).out)![1]!;
    expect(example).toContain(`balance ${command}`);
    expect(await game(example.split(' '))).toMatchObject({ code: 0, err: '' });
    expect((await game([...args, '--lang', 'zh'])).out).toContain('示例');
  },
);
