// What each worker thread runs.
import { serveThread } from '@game/lab/node';
import { filesOf } from './files.ts';

export default serveThread(filesOf);
