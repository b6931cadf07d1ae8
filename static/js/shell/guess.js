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
  const [download, lessons] = new Map(Object.entries(build.downloads)).get(slug) ?? [];
  return [download, /[?&](step|present)=/.test(hash) && lessons].filter((name) => typeof name === 'string');
}
