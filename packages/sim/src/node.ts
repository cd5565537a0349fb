/// <reference types="node" />
export { Threads } from './remote/threads.ts';
export { serveRuns } from './remote/serve.ts';
