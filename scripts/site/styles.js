// The style sheets: `style.css` for all, and in a release one more for each download.

import fs from 'node:fs';
import path from 'node:path';

import * as esbuild from 'esbuild';

import { PAGES } from './pages.js';
import { tileFaces } from './tiles.js';
import { app, isRelease } from './trunk.js';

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

/** @type {(name: string, files: string[], hasTiles: boolean) => void} */
function bundle(name, files, hasTiles) {
  const imports = files.map((file) => `@import "./${file}";`).join('');
  esbuild.buildSync({
    stdin: { contents: imports + (hasTiles ? tileFaces() : ''), loader: 'css', resolveDir: '.' },
    outfile: path.join(app, `${name}.css`),
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: ['chrome109', 'firefox115', 'safari16'],
  });
}

export function addStyles() {
  const first = FIRST_STYLES.map((file) => `static/styles/${file}`);
  const shared = [...new Set([...first, ...filesIn('static/styles', '.css')])];
  const [tiles, check] = [filesIn('src/web/tiles', '.css'), filesIn('src/web/check_tab', '.css')];
  const classroom = [...check, ...filesIn('src/web/classroom', '.css')];
  const [catalogue, pages] = [filesIn('src/web/catalogue', '.css'), filesIn('src/web/pages', '.css')];
  if (!isRelease) return bundle('style', [...shared, ...catalogue, ...tiles, ...classroom, ...pages], true);
  bundle('style', shared, false);
  bundle('site', catalogue, false);
  bundle('check', check, false);
  bundle('classroom', classroom, false);
  for (const download of new Set(PAGES.map(({ download }) => download))) {
    const folder = `src/web/pages/${download}`;
    const hasTiles = filesIn(folder, '.rs').some((file) =>
      IMPORT_OF_TILES.test(fs.readFileSync(file, 'utf8')),
    );
    bundle(download, [...(hasTiles ? tiles : []), ...filesIn(folder, '.css')], hasTiles);
  }
}
