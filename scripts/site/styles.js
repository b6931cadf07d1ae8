// The style sheets: one for the whole site, and in a release one more for each page's download.

import fs from 'node:fs';

import * as esbuild from 'esbuild';

import { PAGES } from './pages.js';
import { tileFaces } from './tiles.js';
import { isRelease } from './trunk.js';

/** Later sheets may override earlier ones; the rest follow by name. */
const FIRST_STYLES = ['theme.css', 'base.css', 'controls.css', 'site.css', 'frame.css', 'lesson.css'];
const IMPORT_OF_TILES = /crate::web::(tiles|\{[^}]*\btiles\b)/;

/** @type {(folder: string, ending: string) => string[]} */
const filesIn = (folder, ending) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(ending))
    .sort()
    .map((file) => `${folder}/${file}`);

/** @type {(files: string[], hasTiles?: boolean) => string} */
export function bundle(files, hasTiles) {
  const imports = files.map((file) => `@import "./${file}";`).join('');
  const { outputFiles } = esbuild.buildSync({
    stdin: { contents: imports + (hasTiles ? tileFaces() : ''), loader: 'css', resolveDir: '.' },
    write: false,
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: ['chrome109', 'firefox115', 'safari16'],
  });
  return outputFiles[0].text;
}

/** @param {(typeof PAGES)[number]} page a course's pages share their styles */
function stylesOfPage({ course, download }) {
  const folder = `src/web/pages/${course}`;
  const others = PAGES.filter((other) => other.download !== download).map((other) => `/${other.download}/`);
  const hasTiles = filesIn(folder, '.rs')
    .filter((file) => !others.some((other) => file.includes(other)))
    .some((file) => IMPORT_OF_TILES.test(fs.readFileSync(file, 'utf8')));
  return bundle(
    [...(hasTiles ? filesIn('src/web/tiles', '.css') : []), ...filesIn(folder, '.css')],
    hasTiles,
  );
}

/**
 * Nothing for a download that is drawn inside another's page.
 * @param {string} download
 */
export function stylesOf(download) {
  const first = FIRST_STYLES.map((file) => `static/styles/${file}`);
  const shared = [...new Set([...first, ...filesIn('static/styles', '.css')])];
  const [tiles, check] = [filesIn('src/web/tiles', '.css'), filesIn('src/web/check_tab', '.css')];
  const classroom = [...check, ...filesIn('src/web/classroom', '.css')];
  const [catalogue, pages] = [filesIn('src/web/catalogue', '.css'), filesIn('src/web/pages', '.css')];
  if (!isRelease) return bundle([...shared, ...catalogue, ...tiles, ...classroom, ...pages], true);
  if (download === 'site') return bundle(shared);
  if (download === 'catalogue') return bundle(catalogue);
  if (['check', 'scratchpad'].includes(download)) return bundle(check);
  if (['new', 'own', 'own_check', 'mark'].includes(download)) return bundle(classroom);
  const page = PAGES.find((page) => page.download === download);
  return page && stylesOfPage(page);
}
