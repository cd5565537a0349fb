import { existsSync, readdirSync } from 'node:fs';

const folders = ['packages', 'apps', 'tools'].flatMap((group) =>
  readdirSync(new URL(group, import.meta.url)).map((name) => `${group}/${name}`),
);

/** One test project for each folder that holds code. */
export default folders
  .filter((folder) =>
    ['src', 'test'].some((part) => existsSync(new URL(`${folder}/${part}`, import.meta.url))),
  )
  .map((folder) => ({
    extends: true as const,
    test: { name: folder.split('/')[1], include: [`${folder}/{src,test}/**/*.test.ts`] },
  }));
