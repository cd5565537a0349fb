// The player: the code of a site that `game build` writes, with an entry point for each engine.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin, type Rollup } from 'vite';
import { sharedConfig } from '../plugins.ts';

const root = import.meta.dirname;

/** By entry point, the packages besides the kernel and the shell whose text its players see. */
const PLAYERS: Readonly<Record<string, readonly string[]>> = {
  cards: ['battle-engine', 'ui-cards'],
  defense: ['realtime-defense', 'ui-defense'],
  rpg: ['balance', 'rpg-engine', 'ui-rpg'],
  own: [],
  dev: [],
};

function catalogsOf(packages: readonly string[]): unknown[] {
  const folders = ['ui', ...packages.toReversed(), 'kernel'].map(
    (name) => `../../../packages/${name}`,
  );
  const read = (folder: string): Record<string, unknown> =>
    JSON.parse(readFileSync(join(root, folder, 'src/messages/en.json'), 'utf8'));
  return [...folders.map(read), { updateNotice: read('..').updateNotice }];
}

/** Lists each player's files, so that a site gets no others. */
const listPlayers: Plugin = {
  name: 'list-players',
  enforce: 'post',
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((each) => each.type === 'chunk');
    const reached = (entry: Rollup.OutputChunk, lazily: boolean): Rollup.OutputChunk[] => {
      const found = new Set([entry]);
      for (const { imports, dynamicImports } of found)
        for (const chunk of chunks)
          if (
            imports.includes(chunk.fileName) ||
            (lazily && dynamicImports.includes(chunk.fileName))
          )
            found.add(chunk);
      return [...found];
    };
    const stylesOf = ({ viteMetadata }: Rollup.OutputChunk): string[] => [
      ...(viteMetadata?.importedCss ?? []),
    ];
    const players = Object.entries(PLAYERS).map(([name, packages]) => {
      const entry = chunks.find(
        (chunk) => chunk.isEntry && chunk.name === name,
      ) as Rollup.OutputChunk;
      const files = reached(entry, true).flatMap((chunk) => [
        chunk.fileName,
        ...stylesOf(chunk),
        ...(chunk.viteMetadata?.importedAssets ?? []),
      ]);
      const styles = reached(entry, false).toReversed().flatMap(stylesOf);
      return [
        name,
        {
          script: entry.fileName,
          styles,
          files: [...new Set(files), ...(name === 'rpg' ? ['narrator.json'] : [])],
          catalogs: catalogsOf(packages),
        },
      ];
    });
    // The RPG's screens ask whether the site has a narrator.
    this.emitFile({ type: 'asset', fileName: 'narrator.json', source: '{}' });
    const notice = readFileSync(join(root, '../public/NOTICE.txt'), 'utf8');
    const madeWith = 'This game is made with Triptych, which is';
    this.emitFile({
      type: 'asset',
      fileName: 'NOTICE.txt',
      source: notice.replace('Triptych is', madeWith),
    });
    this.emitFile({
      type: 'asset',
      fileName: 'players.json',
      source: JSON.stringify(Object.fromEntries(players)),
    });
  },
};

const shared = sharedConfig(/\/player\/src\/.*\.css/);

export default defineConfig({
  ...shared,
  root,
  build: {
    ...shared.build,
    rolldownOptions: {
      input: Object.fromEntries(
        [...Object.keys(PLAYERS), 'sw'].map((name) => [name, join(root, `src/entries/${name}.ts`)]),
      ),
      output: {
        entryFileNames: ({ name }) => (name === 'sw' ? 'sw.js' : 'assets/[name]-[hash].js'),
      },
    },
  },
  plugins: [...shared.plugins, listPlayers],
});
