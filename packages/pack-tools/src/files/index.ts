// A pack with the files beside it. Nothing here needs Node.
export { dataUrlOf, drawingsIn, readMedia, type MediaFile } from './media.ts';
export { openPack, type OpenedPack, type PackFolder } from './open.ts';
export { readZip, writeZip } from './zip.ts';
export type { SiteData } from '../project/site-data.ts';
