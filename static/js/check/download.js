// Fetches the compiler on first use, piece by piece, so that a cut or a closed tab loses one piece at most.

import { fetchWhole } from '../packs/fetching.js';
import { unpack } from '../packs/unpacking.js';
import { forget, forgetOlderCompilers, keep, piecesOf, recall, wholeOf } from './kept.js';

/**
 * @param {{ url: string, size: number }} piece
 * @param {import('../packs/fetching.js').Report} report
 */
async function fetchPiece({ url, size }, report) {
  /** @param {Blob} bytes */
  async function ofItsSize(bytes) {
    if (bytes.size !== size) throw new Error(`${url} has ${bytes.size} bytes, not ${size}`);
    return bytes.arrayBuffer();
  }
  // The browser's own cache would hold a second copy.
  const bytes = await fetchWhole(new URL(url), ofItsSize, report, { cache: 'no-store' });
  await keep(url, bytes);
  return bytes;
}

/**
 * @param {ReturnType<typeof piecesOf>} pieces
 * @param {import('./compiler.js').Report} report
 */
async function unpackPieces(pieces, report) {
  const total = pieces.reduce((sum, { size }) => sum + size, 0);
  let [next, done] = [0, 0];
  let isRefused = false;
  /** @type {import('../packs/fetching.js').Report} */
  const tell = (received, isCut) =>
    report(Math.min(1000, Math.floor((1000 * (done + received)) / total)), isCut);

  /** @param {ReadableStreamDefaultController<Uint8Array>} stream */
  async function pull(stream) {
    const piece = pieces[next++];
    if (!piece) return stream.close();
    const fetched = () =>
      fetchPiece(piece, tell).catch((error) => {
        isRefused = true;
        throw error;
      });
    /** @type {ArrayBuffer} */
    const bytes = (await recall(piece.url)) ?? (await fetched());
    stream.enqueue(new Uint8Array(bytes));
    done += piece.size;
    tell(0, false);
  }

  try {
    // Each piece is unpacked while the next is on its way.
    return await unpack(new ReadableStream({ pull }, { highWaterMark: pieces.length }));
  } catch (error) {
    // The checksum is of the whole, and cannot say which piece is damaged.
    if (!isRefused) await forget(pieces.map(({ url }) => url));
    throw error;
  }
}

/**
 * @param {'c' | 'cpp'} part
 * @param {import('./compiler.js').Report} report
 * @returns {Promise<import('../packs/unpacking.js').Files>}
 */
export async function fetchCompiler(part, report) {
  /** @type {import('../packs/unpacking.js').Files | undefined} */
  const whole = await recall(wholeOf(part));
  if (whole) return whole;
  await forgetOlderCompilers();
  const pieces = piecesOf(part);
  const files = await unpackPieces(pieces, report);
  // Unpacking takes a phone seconds. Where there is no room for the whole, it is done at each visit.
  if (await keep(wholeOf(part), files)) await forget(pieces.map(({ url }) => url));
  return files;
}
