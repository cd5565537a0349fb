import { readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { beforeAll, expect, test } from 'vitest';
import { Cli } from '../../../apps/cli/src/cli.ts';
import type { Host } from '../../../apps/cli/src/host.ts';
import { createProgram } from '../../../apps/cli/src/program.ts';
import { publicApis } from './public-api.ts';

const FOLDERS = readdirSync('packages').map((name) => `packages/${name}`);

function entriesOf(folder: string): [string, string][] {
  const { name, exports } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  return Object.entries<Record<string, string>>(exports).flatMap(
    ([path, target]): [string, string][] =>
      target['@game/source']
        ? [[name + path.slice(1), resolve(folder, target['@game/source'])]]
        : [],
  );
}

let apis: Map<string, string>;
beforeAll(
  () => void (apis = publicApis(new Map(FOLDERS.map((folder) => [folder, entriesOf(folder)])))),
  120_000,
);

test.each(FOLDERS)(
  'the API of %s is the recorded one; `npm run api` records an addition',
  (folder) => expect(apis.get(folder)).toMatchFileSnapshot(`../api/${basename(folder)}.txt`),
);

function linesOf(command: Command, parent = ''): string[] {
  const path = `${parent}${command.name()} `;
  const choices = ({ argChoices }: { argChoices?: string[] }) =>
    argChoices ? ` (${argChoices.join('|')})` : '';
  const args = command.registeredArguments.map(
    (each) =>
      `${each.required ? '<' : '['}${each.name()}${each.variadic ? '...' : ''}${each.required ? '>' : ']'}${choices(each)}`,
  );
  const flags = command.options.map(
    (each) =>
      `  ${each.flags}${choices(each)}${each.defaultValue === undefined ? '' : ` = ${JSON.stringify(each.defaultValue)}`}`,
  );
  return [
    (path + args.join(' ')).trim(),
    ...flags.sort(),
    ...command.commands.flatMap((each) => linesOf(each, path)),
  ];
}

test('the commands and their flags are the recorded ones', async () => {
  const terminal = new Cli({ stdout: {}, stderr: {}, env: {} } as Host, 'en');
  await expect(`${linesOf(createProgram(terminal)).join('\n')}\n`).toMatchFileSnapshot(
    '../api/command.txt',
  );
});
