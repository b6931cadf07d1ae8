// The theme and language from the first paint, before any wasm has run.

import { storage } from './storage.js';

/** @param {string} key */
const stored = (key) => storage.load(`xiti.v1.${key}`);

export function applySettings() {
  const page = document.documentElement;
  const dark = matchMedia('(prefers-color-scheme: dark)');
  dark.onchange = () => (page.dataset.theme = stored('theme') ?? (dark.matches ? 'dark' : 'light'));
  dark.dispatchEvent(new Event('change'));

  const tag = /[?&]lang=([\w-]+)/.exec(location.hash)?.[1] ?? stored('lang') ?? navigator.language;
  if (/^zh/i.test(tag)) page.lang = /^zh-(hant|tw|hk|mo)/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}
