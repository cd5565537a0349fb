import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { checkout } from './places.ts';
import { registryEnv, startRegistry } from './registry.ts';
import { Shell } from './shell.ts';

/** One rehearsal of a release, which all the tests share. */
export interface Release {
  /** Holds `repository`, `registry` and the tests' own projects. */
  readonly folder: string;
  readonly registryUrl: string;
}

declare module 'vitest' {
  interface ProvidedContext {
    release: Release;
  }
}

/** A repository of the checkout as it is now, with what is not yet committed. */
async function copyCheckout(copy: Shell): Promise<void> {
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const file of (await checkout.run('git', list)).split('\0')) {
    if (file && existsSync(checkout.path(file))) cpSync(checkout.path(file), copy.path(file));
  }
  await copy.run('git', ['init', '--initial-branch=main']);
  const settings = {
    'user.name': 'Release test',
    'user.email': 'release@example.invalid',
    'commit.gpgSign': 'false',
    'tag.gpgSign': 'false',
  };
  for (const setting of Object.entries(settings)) await copy.run('git', ['config', ...setting]);
  await copy.run('git', ['add', '--all']);
  await copy.run('git', ['commit', '--no-verify', '--message', 'Copy the checkout']);
}

/** The steps of the release workflow. Only the last one talks to the registry on loopback. */
async function publish({ folder, registryUrl }: Release): Promise<void> {
  const copy = new Shell(join(folder, 'repository'));
  await copyCheckout(copy);
  // Just after a release no changeset is waiting, and `changeset version` would have nothing to do.
  writeFileSync(
    copy.path('.changeset/rehearsal.md'),
    "---\n'@game/kernel': patch\n---\n\nRehearsal.\n",
  );
  await copy.npm('ci', '--ignore-scripts', '--include=dev', '--prefer-offline');
  await copy.npm('run', 'release:version');
  await copy.npm('run', 'release:pack');
  const publisher = new Shell(copy.folder, registryEnv(join(folder, 'registry'), registryUrl));
  await publisher.npm('run', 'release:publish');
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'triptych-release-')));
  const registry = await startRegistry(join(folder, 'registry'));
  async function tearDown(): Promise<void> {
    await registry.stop();
    rmSync(folder, { recursive: true, force: true });
  }

  const release = { folder, registryUrl: registry.url };
  console.log('Building and publishing a copy of the checkout. This takes a few minutes.');
  try {
    await publish(release);
  } catch (error) {
    await tearDown();
    throw error;
  }
  project.provide('release', release);
  return tearDown;
}
