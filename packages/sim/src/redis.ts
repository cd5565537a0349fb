/// <reference types="node" />
export { RedisWorkers } from './remote/redis-workers.ts';
export { answerRedis } from './remote/redis-serve.ts';
