import { cpus } from 'node:os';
import { referenceFight } from './cards/reference-fight.ts';
import { compare } from './comparison.ts';

console.log(`Node ${process.version}, ${cpus()[0]?.model ?? 'unknown processor'}, one thread`);
const results = [referenceFight].map((make) => compare(make()));
process.exitCode = results.every(Boolean) ? 0 : 1;
