import { build } from './build.js';

/**
 * What to fetch before any Rust has run. A wrong guess costs only time: src/web/routes.rs asks for the right one.
 * @param {string} hash
 * @returns {string[]}
 */
export function guessDownloads(hash) {
  const [, slug, tab] = /^#\/?([\w-]+)(?:\/(check|mark))?/.exec(hash) ?? [];
  if (!slug) return ['catalogue'];
  if (tab) return [slug === 'own' && tab === 'check' ? 'own_check' : tab];
  const download = new Map(Object.entries(build.downloads)).get(slug);
  if (!download) return [];
  return /[?&](step|present)=/.test(hash) ? [download, `${download}_lesson`] : [download];
}
