// Trunk's post-build hook. It turns the wasm binaries, and static/, into the site:
//
//   index.html, sw.js, icons     small, and the same names in every release
//   app-<hash>/                  one release, named after its contents
//   guide/                       the teacher's and hosting guides
//   compiler/                    Clang, fetched on first use

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

import * as esbuild from 'esbuild';

import { MANIFEST } from './clang.js';
import { BASES, GLUE, addDownloads } from './downloads.js';
import { addFirstWeeks } from './first-weeks.js';
import { addGuides } from './guides.js';
import { notices } from './notices.js';
import { PAGES, SCRATCHPAD } from './pages.js';
import { bundle } from './styles.js';
import { app, isRelease, site } from './trunk.js';

/** @param {string} folder */
const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => fs.statSync(path.join(folder, file)).isFile())
    .sort();

/**
 * @param {string[]} made the downloads
 * @returns {import('../../static/js/shell/build.js').Build}
 */
function describeBuild(made) {
  const ofPage = (/** @type {(typeof PAGES)[number]} */ { download, course }) =>
    [download, `${download}_lesson`, `${course}_tools`, 'tools'].filter((name) => made.includes(name));
  const downloads = {
    ...Object.fromEntries(PAGES.map((page) => [page.slug, ofPage(page)])),
    [SCRATCHPAD.slug]: [SCRATCHPAD.download],
    new: ['new'],
    own: ['own'],
  };
  return { isRelease, downloads, bases: BASES, compiler: JSON.parse(fs.readFileSync(MANIFEST, 'utf8')) };
}

/** Gives the shell, which is shipped gzipped: it holds the reader of every other pack. */
function addScripts() {
  const define = {
    BUILD: JSON.stringify(describeBuild(filesIn(app).map((file) => path.basename(file, '.bin')))),
  };
  for (const file of filesIn('static/js').filter((file) => file.endsWith('.entry.js'))) {
    const name = path.basename(file, '.entry.js');
    // The loader must parse in browsers that it has to turn away.
    const dialect =
      name === 'boot' ? { format: 'iife', target: 'es2020' } : { format: 'esm', target: 'es2022' };
    esbuild.buildSync({
      .../** @type {esbuild.BuildOptions} */ (dialect),
      entryPoints: [path.join('static/js', file)],
      outfile: path.join(app, `${name}.js`),
      alias: { 'site-glue': GLUE },
      define,
      bundle: true,
      minify: isRelease,
      legalComments: 'none',
      // The glue names the loaders' module once for each download.
      logOverride: { 'duplicate-object-key': 'silent' },
      charset: 'utf8',
    });
  }
  const shell = fs.readFileSync(path.join(app, 'shell.js'));
  fs.rmSync(path.join(app, 'shell.js'));
  fs.writeFileSync(path.join(app, 'shell.bin'), gzipSync(shell, { level: 9 }));
  return shell;
}

/** @param {Buffer} shell */
function readPage(shell) {
  const source = fs.readFileSync(path.join(site, 'index.html'), 'utf8');
  const page = source.replace('/* START */', () => bundle(['static/start.css']).trim());
  // `trunk serve` adds a script that reloads the page after a build.
  if (page.includes('__TRUNK_')) return page.replace('SHELL', 'unsafe-inline');
  return page
    .replace('SHELL', `sha256-${createHash('sha256').update(shell).digest('base64')}`)
    .replace(/<!--.*?-->/gs, '')
    .replace(/\n\s+/g, '\n');
}

/**
 * Names the release after all that is in it, and points the page and the service worker at it.
 * @param {string} page
 * @param {string[]} guides
 */
function seal(page, guides) {
  const own = filesIn(app);
  const hash = createHash('sha256').update(page);
  own.forEach((file) => hash.update(file).update(fs.readFileSync(path.join(app, file))));
  guides.forEach((file) => hash.update(fs.readFileSync(path.join(site, file))));
  const folder = `app-${hash.digest('hex').slice(0, 12)}`;
  fs.renameSync(app, path.join(site, folder));
  fs.writeFileSync(path.join(site, 'index.html'), page.replaceAll('RELEASE', folder));

  const files = own.map((file) => `${folder}/${file}`);
  const extras = [...filesIn('static/public'), ...guides, 'notices.txt'];
  const worker = fs.readFileSync('static/js/service-worker.js', 'utf8');
  // Twice, since a teacher's file may have any name.
  const release = JSON.stringify(JSON.stringify({ folder, files, extras }));
  fs.writeFileSync(
    path.join(site, 'sw.js'),
    worker.replace("'RELEASE_AS_JSON'", () => release),
  );
}

await addFirstWeeks();
await addDownloads();
const shell = addScripts();
fs.cpSync('static/public', site, { recursive: true });
fs.writeFileSync(path.join(site, 'notices.txt'), isRelease ? notices() : '');
seal(readPage(shell), addGuides(site));
