import { describe, expect, test } from 'vitest';
import { HEAD, workspace } from './game.ts';

const spark = (refund: number) => ({
  id: 'spark',
  name: { en: 'Spark', zh: '火花' },
  type: 'attack',
  cost: 1,
  effects: [
    { type: 'damage', amount: 4 },
    { type: 'energy', amount: refund },
    { type: 'draw', count: 1 },
  ],
});
const CHECK = ['pack', 'check', 'pack.json', '--runs', '1', '--workers', '1'];
const check = (body: object, ...flags: string[]) =>
  workspace({ 'pack.json': { ...HEAD, ...body } }).game([...CHECK, ...flags]);

describe('game pack check on an endless combo', () => {
  test('fails, and prints a command that shows it', async () => {
    const { game } = workspace({ 'pack.json': { ...HEAD, cards: [spark(1)] } });
    const { code, out } = await game(CHECK);
    expect(code).toBe(1);
    expect(out).toContain('Endless combo in one turn: mine:spark. Each round gains 4 damage.');
    const shown = await game(/game (scenario .*)/.exec(out)![1]!.replaceAll('"', '').split(' '));
    expect(shown).toMatchObject({ code: 0, out: expect.stringContaining('1 passed') });
  });

  test(
    'passes one that is declared, and warns of a declaration that matches none',
    { tags: 'slow' },
    async () => {
      const intendedCombos = [['spark'], ['strike', 'bash']];
      const checked = await check({ cards: [spark(1)], intendedCombos }, '--json');
      expect(checked.code).toBe(0);
      expect(checked.json()).toMatchObject({
        combos: [{ pieces: ['mine:spark'], intended: true, scenario: { game: 'cards' } }],
        warnings: [{ code: 'unmatchedCombo', path: 'intendedCombos[1]' }],
      });
    },
  );

  test('finds none without the refund', { tags: 'slow' }, async () => {
    const checked = await check({ cards: [spark(0)] }, '--json');
    expect(checked.json()).toMatchObject({ ok: true, combos: [], combosCutShort: false });
  });

  test('refuses a declaration of an unknown piece', async () => {
    const { code, err } = await check({ cards: [spark(1)], intendedCombos: [['sprak']] });
    expect(code).toBe(1);
    expect(err).toContain('There is no piece named "sprak". Did you mean "spark"?');
  });
});
