/// <reference types="node" />
export { Threads } from './remote/threads.ts';
export { Program } from './program/executor.ts';
export { Programs } from './program/programs.ts';
export { isShare, type Share } from './program/share.ts';
export { serveRuns } from './remote/serve.ts';
