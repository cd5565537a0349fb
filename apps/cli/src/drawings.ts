import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { didYouMean, type Problem } from '@game/kernel';
import type { PackFile } from '@game/pack-tools';
import { drawingsIn } from '@game/pack-tools/files';

/** The address of each Game Icons drawing that some packs name. The web app has them all, by first letter. */
export function drawingsFor(
  webRoot: string,
  packs: readonly PackFile[],
): { addresses: Record<string, string>; unknown: Problem[] } {
  const sets = new Map<string, Map<string, string>>();
  const addresses: Record<string, string> = {};
  const unknown: Problem[] = [];
  if (!existsSync(join(webRoot, 'drawings'))) return { addresses, unknown };
  for (const { name, at } of packs.flatMap(({ document }) => drawingsIn(document))) {
    const file = join(webRoot, 'drawings', `${name.charAt(0)}.json`);
    if (!sets.has(file))
      sets.set(
        file,
        new Map(
          existsSync(file) ? Object.entries<string>(JSON.parse(readFileSync(file, 'utf8'))) : [],
        ),
      );
    const set = sets.get(file) as Map<string, string>;
    const address = set.get(name);
    if (address) addresses[name] = address;
    else
      unknown.push({
        ...at,
        message: `Game Icons has no drawing "${name}".`,
        fix: didYouMean(name, [...set.keys()]),
      });
  }
  return { addresses, unknown };
}
