import { build } from '../shell/build.js';
import { fetchWhole, importWhole } from './fetching.js';
import { open } from './unpacking.js';

/**
 * Starts a worker's wasm binary, and gives its exports. In a debug build the site's own holds them all.
 * @param {string} worker
 */
export async function startBinary(worker) {
  const name = build.isRelease ? worker : 'site';
  const [glue, { wasm }] = await Promise.all([
    importWhole(new URL(`${name}.js`, import.meta.url)),
    fetchWhole(new URL(`${name}.bin`, import.meta.url), open),
  ]);
  await glue.default({ module_or_path: wasm });
  return glue;
}
