/* global document, Worker */
import { exercise } from './exercise.js';
import modules from './page-modules.js';

const start = () => new Worker(new URL('./web-worker.js', import.meta.url), { type: 'module' });
const workers = new modules['@game/sim/web'].WebWorkers(start, 1);
document.querySelector('output').textContent = JSON.stringify(await exercise(modules, workers));
