/** The zlib format, whose checksum tells a damaged stream from a whole one. */

export type Bytes = Uint8Array<ArrayBuffer>;

export class TooLarge extends Error {}

/** A decompressor inflates all of a piece at once, up to a thousandfold, so the pieces are small. */
const PIECE_BYTES = 1024;

export async function deflate(text: string): Promise<Bytes> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function inPieces(bytes: Bytes): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    pull(stream) {
      stream.enqueue(bytes.subarray(at, at + PIECE_BYTES));
      at += PIECE_BYTES;
      if (at >= bytes.length) stream.close();
    },
  });
}

/** Gives up, with `TooLarge`, as soon as more than `mostBytes` have come out. */
export async function inflate(bytes: Bytes, mostBytes: number): Promise<string> {
  const reader = inPieces(bytes).pipeThrough(new DecompressionStream("deflate")).getReader();
  const pieces: Bytes[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > mostBytes) {
      await reader.cancel();
      throw new TooLarge();
    }
    pieces.push(next.value);
  }
  return new Blob(pieces).text();
}
