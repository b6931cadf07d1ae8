// A pack is several files as one xz stream, so that no host has to compress anything. See scripts/site/packs.js.

import { XzReadableStream } from 'xz-decompress';

import { build } from '../shell/build.js';

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files */

/**
 * Throws unless the stream is a whole pack.
 * @param {ReadableStream<Uint8Array>} stream
 * @returns {Promise<Files>}
 */
export async function unpack(stream) {
  const plain = build.isRelease ? new XzReadableStream(stream) : stream;
  const bytes = new Uint8Array(await new Response(plain).arrayBuffer());
  let at = bytes.indexOf('\n'.charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const sizes = Object.entries(JSON.parse(textOf(bytes.subarray(0, at))));
  return Object.fromEntries(sizes.map(([name, size]) => [name, bytes.subarray(at, (at += size))]));
}

/** @param {Blob} pack */
export const open = (pack) => unpack(pack.stream());

/** @param {Uint8Array} bytes */
export const textOf = (bytes) => new TextDecoder().decode(bytes);
