/* global DOWNLOADS_AS_JSON */

/** Each slug's wasm download, filled in by the build. */
// @ts-expect-error
const DOWNLOADS = new Map(Object.entries(/** @type {Record<string, string>} */ (DOWNLOADS_AS_JSON)));

/**
 * @param {string} hash
 * @returns {string | undefined} nothing where the address names no page
 */
export function downloadFor(hash) {
  const [slug, tab] = hash
    .replace(/^#+\/*/, '')
    .split(/[?&]/)[0]
    .split('/');
  return DOWNLOADS.has(slug) && tab === 'check' ? 'check' : DOWNLOADS.get(slug);
}
