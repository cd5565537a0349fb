/// <reference types="node" />
export { answerPage, WebWorkers } from './remote/web-workers.ts';
export { serveRuns } from './remote/serve.ts';
