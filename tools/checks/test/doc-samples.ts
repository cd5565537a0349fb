import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** Holds a folder for each release, with the programs that its docs showed. */
export const RELEASED_PROGRAMS = 'tools/checks/programs';

export function samplesOf(page: string, language: string): string[] {
  const blocks = readFileSync(page, 'utf8').matchAll(/^```(\w+)\n([^]*?)^```/gm);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]!);
}

/**
 * A page's `ts` blocks are one program, read from top to bottom. Its `tsx` blocks are the files of
 * a web page, in a folder, and each names itself in its first line.
 */
export function sampleFiles(): { name: string; source: string }[] {
  return PAGES.flatMap((page) => {
    const stem = page.replaceAll('/', '-').replace('.md', '');
    const files = samplesOf(page, 'tsx').map((source) => ({
      name: `${stem}/${/^\/\/ (\S+\.tsx?)\n/.exec(source)![1]}`,
      source,
    }));
    return [{ name: `${stem}.ts`, source: samplesOf(page, 'ts').join('\n') }, ...files];
  }).filter(({ source }) => source);
}

/** A block that opens with a path after its language quotes that file. A line of `// …` marks a gap. */
export function excerptsOf(page: string): { file: string; parts: string[] }[] {
  const blocks = readFileSync(page, 'utf8').matchAll(/^```\w+ (\S+)\n([^]*?)^```/gm);
  return [...blocks].map((block) => ({ file: block[1]!, parts: block[2]!.split(/^ *\/\/ …\n/m) }));
}
