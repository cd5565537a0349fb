import { setupOf } from './exercise.js';
import modules from './modules.js';

export default modules['@game/sim/node'].serveRuns((game) => setupOf(modules, game));
