import { setupOf } from './exercise.js';
import modules from './page-modules.js';

const { answerPage, serveRuns } = modules['@game/sim/web'];
answerPage(
  globalThis,
  serveRuns((game) => setupOf(modules, game)),
);
