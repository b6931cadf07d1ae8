// settings.txt, in which whoever hosts the site names the exercises that are homework.

import { fetchWhole } from '../packs/fetching.js';
import { watchingNetwork } from './notice.js';

const HOMEWORK_LINE = /^\s*homework\s*[:：=](.*)$/gim;

/** @type {Set<string>} */
const homework = new Set();

/** A site without the file has no such exercises. A cut must not be taken for that. */
export async function loadSiteSettings() {
  const url = new URL('settings.txt', location.href);
  const text = await fetchWhole(url, (file) => file.text(), watchingNetwork(), {
    cache: 'no-cache',
    isOptional: true,
  }).catch(() => '');
  for (const [, names] of text.toLowerCase().matchAll(HOMEWORK_LINE)) {
    for (const name of names.split(/[\s,;，、；"']+/)) homework.add(name);
  }
}

/** @param {string} name */
export const isHomework = (name) => homework.has(name.toLowerCase());
