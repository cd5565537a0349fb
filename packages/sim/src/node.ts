/// <reference types="node" />
export { Threads } from './threads/threads.ts';
export { serveRuns } from './threads/serve.ts';
