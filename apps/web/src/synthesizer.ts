// A file of its own names the chunk, which the service worker fetches only when it is wanted.
export { synthesize } from '@game/ui/music';
