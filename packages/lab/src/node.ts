/// <reference types="node" />
export { NodePool } from './node/pool.ts';
export { serveRedis, serveThread } from './node/serve.ts';
export type { Files, NodeHost } from './node/host.ts';
