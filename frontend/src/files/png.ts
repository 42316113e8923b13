/** Puts a world inside a PNG, as a compressed iTXt chunk. Picture viewers pass over it. */
import type { World } from "../api/types";
import { type Bytes, deflate } from "./deflate";

/** The chunk's type and keyword; then: compressed, by zlib, with no language and no translation. */
const CHUNK_START = new TextEncoder().encode("iTXtgridlab-world\0\x01\0\0\0");
const TYPE_BYTES = 4;
/** The signature and the IHDR chunk, which must come first. */
const HEADER_BYTES = 33;

function crc32(parts: Bytes[]): number {
  let crc = -1;
  for (const part of parts) {
    for (const byte of part) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
    }
  }
  return ~crc;
}

const bigEndian = (word: number) => Uint8Array.of(word >>> 24, word >>> 16, word >>> 8, word);

export async function withWorld(png: Blob, world: World): Promise<Blob> {
  const text = await deflate(JSON.stringify(world));
  const length = bigEndian(CHUNK_START.length - TYPE_BYTES + text.length);
  const chunk = [length, CHUNK_START, text, bigEndian(crc32([CHUNK_START, text]))];
  return new Blob([png.slice(0, HEADER_BYTES), ...chunk, png.slice(HEADER_BYTES)], png);
}
