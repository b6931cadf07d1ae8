// settings.txt, in which whoever hosts the site names the exercises that are homework.

import { fetchWhole } from '../packs/fetching.js';

const HOMEWORK_LINE = /^\s*homework\s*[:：=](.*)$/gim;
/** A host that always fails on the file must not keep the site shut. */
const PATIENCE_MILLISECONDS = 5000;

/** @type {Set<string>} */
const homework = new Set();

/** A site without the file has no such exercises. A cut must not be taken for that. */
async function readSettings() {
  const url = new URL('settings.txt', location.href);
  const text = await fetchWhole(url, (file) => file.text(), undefined, 'no-cache').catch(() => '');
  for (const [, names] of text.toLowerCase().matchAll(HOMEWORK_LINE)) {
    for (const name of names.split(/[\s,;，、；"']+/)) homework.add(name);
  }
}

export const loadSiteSettings = () =>
  Promise.race([readSettings(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);

/** @param {string} name */
export const isHomework = (name) => homework.has(name.toLowerCase());
