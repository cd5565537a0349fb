import { defineConfig } from 'tsup';
import { library } from '../../tools/scripts/tsup.library.ts';

// Nobody imports the parts. As entries they split the code in two files behind an index of bare
// re-exports, so a bundler can leave runs and bots out of a game that has only battles.
export default defineConfig({ ...library, entry: [...library.entry, 'src/parts/*.ts'] });
