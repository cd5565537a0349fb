import { cpus } from 'node:os';
import { referenceFight } from './cards/reference-fight.ts';
import { compare } from './comparison.ts';
import { crowdedTick } from './defense/crowded-tick.ts';

console.log(`Node ${process.version}, ${cpus()[0]?.model ?? 'unknown processor'}, one thread`);
const results = [referenceFight, crowdedTick].map((make) => compare(make()));
process.exitCode = results.every(Boolean) ? 0 : 1;
