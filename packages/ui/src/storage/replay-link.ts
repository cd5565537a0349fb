import { InputError, LIMITS, type Replay } from '@game/kernel';

/** Hashes do not compress, so a link keeps one in so many. */
const ACTIONS_PER_HASH = 20;

/** A replay in letters that an address can hold. */
export async function codeOf(replay: Replay): Promise<string> {
  const hashes = replay.hashes.map((hash, index, all) =>
    index % ACTIONS_PER_HASH === 0 || index === all.length - 1 ? hash : null,
  );
  const packed = new Blob([JSON.stringify({ ...replay, hashes })])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return code.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function linkToReplay(replay: Replay): Promise<string> {
  return new URL(`#/${replay.game}?replay=${await codeOf(replay)}`, location.href).href;
}

/** What a link holds, for a `Playback` to check. Throws an `InputError`. */
export async function readReplayLink(code: string): Promise<unknown> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      if ((size += chunk.length) > LIMITS.fileBytes) next.error();
      else next.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
      letter.charCodeAt(0),
    );
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
    ).json();
  } catch {
    throw size > LIMITS.fileBytes
      ? new InputError('tooLarge', [
          { message: `The link unpacks to more than ${LIMITS.fileBytes / 1024 / 1024} MB.` },
        ])
      : new InputError('unreadable', [
          { message: 'The link is damaged.', fix: 'See that all of it was copied.' },
        ]);
  }
}
