import { build } from './build.js';

const DOWNLOADS = new Map(Object.entries(build.downloads));

/**
 * @param {string} hash
 * @returns {string | undefined} nothing where the address names no page
 */
export function downloadFor(hash) {
  if (!build.isRelease) return 'site';
  const [slug, tab] = hash
    .replace(/^#+\/*/, '')
    .split(/[?&]/)[0]
    .split('/');
  return DOWNLOADS.has(slug) && tab === 'check' ? 'check' : DOWNLOADS.get(slug);
}
