import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { registryEnv } from './registry.ts';
import { Shell } from './shell.ts';

export interface Package {
  readonly name: string;
  readonly version: string;
  readonly license: string;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
  readonly exports: Readonly<Record<string, unknown>>;
  readonly tarball: string;
}

const { folder, registryUrl } = inject('release');

/** The copy of the checkout that was versioned, built and published. */
export const repository = new Shell(join(folder, 'repository'));

function packageAt(path: string): Package {
  const manifest = JSON.parse(
    readFileSync(repository.path(path, 'package.json'), 'utf8'),
  ) as Package;
  const file = `${manifest.name.slice(1).replace('/', '-')}-${manifest.version}.tgz`;
  return { ...manifest, tarball: repository.path('dist/tarballs', file) };
}

export const libraries = readdirSync(repository.path('packages')).map((name) =>
  packageAt(`packages/${name}`),
);
export const command = packageAt('apps/cli');
export const packages = [...libraries, command];

/** A folder outside the checkout, empty or a copy of `template`, whose npm uses the test's registry. */
export function newProject(template?: string): Shell {
  const path = mkdtempSync(join(folder, 'project-'));
  if (template) cpSync(template, path, { recursive: true });
  else writeFileSync(join(path, 'package.json'), '{ "private": true }\n');
  const env = registryEnv(join(folder, 'registry'), registryUrl);
  return new Shell(path, { ...env, TRIPTYCH_HOME: join(path, '.saves') });
}

/** An example as its reader would have it: copied out, given the tarballs, or `only` some, and built. */
export async function buildExample(name: string, only?: readonly string[]): Promise<Shell> {
  const example = newProject(repository.path('apps/examples', name));
  const needed = packages.filter((each) => only?.includes(each.name) ?? true);
  await example.npm('install', ...needed.map(({ tarball }) => tarball));
  await example.npm('run', 'build');
  return example;
}
