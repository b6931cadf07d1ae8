import { build } from './build.js';

const DOWNLOADS = new Map(Object.entries(build.downloads));

/**
 * What to fetch before any Rust has run. A wrong guess costs only time: that download asks for the right one.
 * @param {string} hash
 */
export function guessDownload(hash) {
  const [, slug = '', tab] = /^#\/?([\w-]+)(?:\/(check|mark))?/.exec(hash) ?? [];
  const download = build.isRelease ? DOWNLOADS.get(slug) : undefined;
  if (!download || !tab || download === 'classroom') return download ?? 'site';
  return tab === 'check' ? 'check' : 'classroom';
}
