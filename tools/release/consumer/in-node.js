// Its argument is `import` or `require`: how the packages are loaded.
import { exercise } from './exercise.js';

const how = process.argv[2];
const { default: modules } = await import(how === 'require' ? './modules.cjs' : './modules.js');
const { Threads } = modules['@game/sim/node'];
const threads = new Threads(new URL('thread.js', import.meta.url).href, 1);
console.log(JSON.stringify(await exercise(modules, threads)));
