// Trunk's post-build hook. It turns the wasm binaries, and static/, into the site:
//
//   index.html, sw.js, icons     small, and the same names in every release
//   app-<hash>/                  one release, named after its contents
//   compiler/                    Clang, fetched on first use

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

import * as esbuild from 'esbuild';

import { addSiteBinary } from './binaries.js';
import { addFirstWeeks } from './first-weeks.js';
import { notices } from './notices.js';
import { PAGES, SCRATCHPAD, pictures } from './pages.js';
import { addStyles } from './styles.js';
import { app, isRelease, site } from './trunk.js';

/** @param {string} folder */
const list = (folder) => fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();

function addScripts() {
  const downloads = Object.fromEntries([SCRATCHPAD, ...PAGES].map(({ slug, download }) => [slug, download]));
  Object.assign(downloads, { new: 'classroom', own: 'classroom' });
  /** @type {typeof import('../../static/js/shell/build.js').build} */
  const build = { isRelease, downloads };
  for (const file of list('static/js').filter((file) => file.endsWith('.entry.js'))) {
    const name = path.basename(file, '.entry.js');
    // The loader must parse in browsers that it has to turn away.
    const dialect =
      name === 'boot' ? { format: 'iife', target: 'es2020' } : { format: 'esm', target: 'es2022' };
    esbuild.buildSync({
      .../** @type {esbuild.BuildOptions} */ (dialect),
      entryPoints: [path.join('static/js', file)],
      outfile: path.join(app, `${name}.js`),
      define: { BUILD: JSON.stringify(build) },
      bundle: true,
      minify: isRelease,
      charset: 'utf8',
    });
  }
}

function readPage() {
  const page = fs.readFileSync(path.join(site, 'index.html'), 'utf8');
  // `trunk serve` adds a script that reloads the page after a build.
  if (page.includes('__TRUNK_')) return page.replace("script-src 'self'", "$& 'unsafe-inline'");
  return page.replace(/<!--.*?-->/gs, '').replace(/\n\s+/g, '\n');
}

/** Names the release after all that is in it, and points the page and the service worker at it. */
function seal() {
  const page = readPage();
  const own = list(app).filter((file) => fs.statSync(path.join(app, file)).isFile());
  const hash = createHash('sha256').update(page);
  own.forEach((file) => hash.update(file).update(fs.readFileSync(path.join(app, file))));
  const folder = `app-${hash.digest('hex').slice(0, 12)}`;
  fs.renameSync(app, path.join(site, folder));
  fs.writeFileSync(path.join(site, 'index.html'), page.replaceAll('RELEASE', folder));

  const files = [...own.map((file) => `${folder}/${file}`), ...list('static/public'), 'notices.txt'];
  const worker = fs.readFileSync('static/js/service-worker.js', 'utf8');
  fs.writeFileSync(
    path.join(site, 'sw.js'),
    worker.replace('RELEASE_AS_JSON', JSON.stringify({ folder, files })),
  );
}

await addSiteBinary();
addScripts();
addStyles();
await addFirstWeeks();
fs.writeFileSync(path.join(app, 'pictures.svg'), pictures());
fs.cpSync('static/public', site, { recursive: true });
fs.writeFileSync(path.join(site, 'notices.txt'), isRelease ? notices() : '');
seal();
