import { EXIT, type ExitCode } from '../host.ts';
import { GAME_IDS, gameLoader } from '../input/games.ts';
import { table } from '../terminal/layout.ts';
import type { Terminal } from '../terminal/terminal.ts';

export async function packList(
  terminal: Terminal,
  flags: { pack?: string[]; json?: boolean },
): Promise<ExitCode> {
  const { t, colors } = terminal;
  const load = await gameLoader(terminal.input, flags.pack);
  const games = await Promise.all(GAME_IDS.map((id) => load(id)));
  const packs = games.flatMap((loaded) =>
    loaded.packs.map(({ id, version, game, hash, stock, isCode }) => ({
      id,
      version,
      game,
      hash,
      stock,
      code: isCode,
      counts: loaded.content.counts(id),
    })),
  );
  if (flags.json) {
    terminal.printJson(packs);
    return EXIT.ok;
  }
  const head = [
    { en: 'Pack', zh: '内容包' },
    { en: 'Version', zh: '版本' },
    { en: 'Game', zh: '游戏' },
    { en: 'Content', zh: '内容' },
  ].map((title) => colors.bold(t(title)));
  const rows = packs.map(({ id, version, game, code, counts }) => {
    const kinds = Object.entries(counts).flatMap(([kind, count]) =>
      count > 0 ? [`${kind}\u00a0${count}`] : [],
    );
    return [
      id,
      version.trim(),
      game,
      [...kinds, ...(code ? [t({ en: 'runs code', zh: '含代码' })] : [])].join(', '),
    ];
  });
  terminal.print(...table([head, ...rows], terminal.width));
  return EXIT.ok;
}
