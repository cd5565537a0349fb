import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { workspace } from '../../../apps/cli/test/game.ts';

const MECHANICS = ['cards', 'defense', 'rpg'].map((game) => `mechanics-${game}`);

test.each(['apiary', 'kitchen', 'lighthouse', 'casino', ...MECHANICS])(
  'the example %s passes its check, and so do its scenarios',
  async (name) => {
    const cwd = fileURLToPath(new URL(`../../../apps/examples/packs/${name}`, import.meta.url));
    const { game } = workspace();
    const consent = name === 'casino' ? ['--allow-code'] : [];
    expect(
      (await game(['pack', 'check', '--runs', '1', '--json', ...consent], '', { cwd })).json(),
    ).toMatchObject({ ok: true, warnings: [] });
    expect(
      await game(['scenario', 'scenarios.yaml', '--pack', '.', ...consent], '', { cwd }),
    ).toMatchObject({
      code: 0,
      err: '',
    });
  },
);
