// Fetches the compiler on first use, piece by piece, so that a cut or a closed tab loses one piece at most.

import { fetchWhole } from '../packs/fetching.js';
import { unpack } from '../packs/unpacking.js';
import { forget, forgetOlderCompilers, keep, piecesOf, recall } from './kept.js';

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
  const bytes = await fetchWhole(new URL(url), ofItsSize, report, 'no-store');
  await keep(url, bytes);
  return bytes;
}

/**
 * @param {'c' | 'cpp'} part
 * @param {(permille: number, isCut: boolean) => void} report
 */
export async function fetchCompiler(part, report) {
  const pieces = piecesOf(part);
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
    stream.enqueue(new Uint8Array((await recall(piece.url)) ?? (await fetched())));
    done += piece.size;
    tell(0, false);
  }

  try {
    // Each piece is unpacked while the next is on its way.
    const files = await unpack(new ReadableStream({ pull }, { highWaterMark: pieces.length }));
    await forgetOlderCompilers();
    return files;
  } catch (error) {
    // The checksum is of the whole, and cannot say which piece is damaged.
    if (!isRefused) await forget(pieces.map(({ url }) => url));
    throw error;
  }
}
