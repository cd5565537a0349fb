/** Calls back before each of the browser's frames, until the function returned is called. */
export function everyFrame(onFrame: (milliseconds: number) => void): () => void {
  let last: number | undefined;
  const frame = (now: number): void => {
    request = requestAnimationFrame(frame);
    onFrame(now - (last ?? now));
    last = now;
  };
  let request = requestAnimationFrame(frame);
  return () => cancelAnimationFrame(request);
}
