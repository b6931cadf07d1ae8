import { build } from './build.js';

/**
 * What to fetch before any Rust has run. A wrong guess costs only time: src/web/routes.rs asks for the right one.
 * @param {string} hash
 * @returns {string[]} the page's download, and those that it will ask for at once
 */
export function guessDownloads(hash) {
  const [, slug, tab] = /^#\/?([\w-]+)(?:\/(check|mark))?/.exec(hash) ?? [];
  if (!slug) return ['catalogue'];
  if (tab) return [slug === 'own' && tab === 'check' ? 'own_check' : tab];
  const [download, ...others] = new Map(Object.entries(build.downloads)).get(slug) ?? [];
  const companions = {
    [`${download}_lesson`]: /[?&](step|present)=/,
    xiangqi_tools: /[?&]mode=(play|solve)/,
    tools: /[?&]worksheet=/,
  };
  return download ? [download, ...others.filter((name) => companions[name]?.test(hash))] : [];
}
