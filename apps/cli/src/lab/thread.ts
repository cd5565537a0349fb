// What each worker thread runs.
import { serveRuns } from '@game/sim/node';
import { prepare } from './recipe.ts';

export default serveRuns(prepare);
