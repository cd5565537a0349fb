/// <reference types="node" />
export { RedisWorkers } from './remote/redis-workers.ts';
export { answerRedis, type Shift } from './remote/redis-shift.ts';
