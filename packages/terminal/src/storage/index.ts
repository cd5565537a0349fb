export { onDisk, readBytes, reasonOf } from './read-file.ts';
export { replaceFile } from './replace-file.ts';
