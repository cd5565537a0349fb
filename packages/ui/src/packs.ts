// For a Web Worker, which has no use for React.
export { openPack, type PackSource } from './storage/pack-source.ts';
