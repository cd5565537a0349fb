declare module 'virtual:pictures/*' {
  /** SVG source by drawing name or emoji. */
  const pictures: Readonly<Record<string, string>>;
  export default pictures;
}

declare module 'zzfx' {
  export const ZZFX: { readonly audioContext: AudioContext };
  export function zzfx(...parameters: readonly number[]): unknown;
}
