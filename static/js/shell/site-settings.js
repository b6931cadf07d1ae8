// settings.txt, in which whoever hosts the site names the exercises that are homework.

const HOMEWORK_LINE = /^\s*homework\s*[:：=](.*)$/gim;

/** @type {Set<string>} */
const homework = new Set();

/** A site without the file has no such exercises. */
export async function loadSiteSettings() {
  const file = await fetch('settings.txt', { cache: 'no-cache' }).catch(() => undefined);
  const text = file?.ok ? await file.text().catch(() => '') : '';
  for (const [, names] of text.toLowerCase().matchAll(HOMEWORK_LINE)) {
    for (const name of names.split(/[\s,;，、；"']+/)) homework.add(name);
  }
}

/** @param {string} name */
export const isHomework = (name) => homework.has(name.toLowerCase());
