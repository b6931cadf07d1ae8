// Trunk's post-build hook. It turns the wasm that Trunk built, and static/, into the site:
//
//   index.html, sw.js, icons     small, and the same names in every release
//   app-<hash>/                  one release, named after its contents
//   compiler/                    Clang, fetched on first use

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

import * as esbuild from 'esbuild';

import { addCompiler } from './compiler.js';
import { notices } from './notices.js';
import { PAGES, pictures } from './pages.js';
import { tileFaces } from './tiles.js';

const site = process.env.TRUNK_STAGING_DIR ?? 'dist';
const isRelease = process.env.TRUNK_PROFILE === 'release';
const staging = path.join(site, 'app');
/** Later sheets may override earlier ones; the rest follow by name. */
const FIRST_STYLES = ['theme.css', 'base.css', 'controls.css', 'site.css', 'frame.css', 'lesson.css'];
const WORKERS = ['solver', 'bots', 'sheets', 'judge'];
const WASM_FEATURES = [
  'bulk-memory',
  'nontrapping-float-to-int',
  'sign-ext',
  'reference-types',
  'multivalue',
];

/** @param {string} folder */
const list = (folder) => fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();

/** @param {string} name a binary that Trunk built */
function addBinary(name) {
  const [glue, wasm] = [`${name}.js`, `${name}_bg.wasm`];
  const minified = esbuild.transformSync(fs.readFileSync(path.join(site, glue), 'utf8'), {
    minify: true,
    format: 'esm',
  });
  fs.writeFileSync(path.join(staging, glue), minified.code);
  fs.rmSync(path.join(site, glue));
  fs.renameSync(path.join(site, wasm), path.join(staging, wasm));
  if (isRelease) optimise(path.join(staging, wasm), WORKERS.includes(name) ? '-O2' : '-Os');
}

/**
 * Trunk would do this for every binary at every build; most are unchanged.
 * @param {string} file
 * @param {string} level
 */
function optimise(file, level) {
  const options = [
    level,
    '--strip-debug',
    '--strip-producers',
    ...WASM_FEATURES.map((name) => `--enable-${name}`),
  ];
  const digest = createHash('sha256').update(fs.readFileSync(file)).update(options.join()).digest('hex');
  const folder = path.join('target', 'wasm-opt', path.basename(file));
  const kept = path.join(folder, digest);
  if (!fs.existsSync(kept)) {
    execFileSync('wasm-opt', [...options, file, '-o', `${file}.new`], { stdio: 'inherit' });
    fs.rmSync(folder, { recursive: true, force: true });
    fs.cpSync(`${file}.new`, kept);
    fs.rmSync(`${file}.new`);
  }
  fs.copyFileSync(kept, file);
}

function addScripts() {
  for (const file of list('static/js').filter((file) => file.endsWith('.entry.js'))) {
    const name = path.basename(file, '.entry.js');
    // The loader must parse in browsers that it has to turn away.
    const dialect =
      name === 'boot' ? { format: 'iife', target: 'es2020' } : { format: 'esm', target: 'es2022' };
    esbuild.buildSync({
      .../** @type {esbuild.BuildOptions} */ (dialect),
      entryPoints: [path.join('static/js', file)],
      outfile: path.join(staging, `${name}.js`),
      define: {
        DOWNLOADS_AS_JSON: JSON.stringify(
          Object.fromEntries(PAGES.map(({ slug, download }) => [slug, download])),
        ),
      },
      bundle: true,
      minify: true,
      charset: 'utf8',
    });
  }
}

function addStyles() {
  const shared = [...new Set([...FIRST_STYLES, ...list('static/styles')])].map(
    (file) => `static/styles/${file}`,
  );
  const own = list('src/web').filter((file) => file.endsWith('.css'));
  const imports = [...shared, ...own.map((file) => `src/web/${file}`)].map((file) => `@import "./${file}";`);
  esbuild.buildSync({
    stdin: { contents: imports.join('') + tileFaces(), loader: 'css', resolveDir: '.' },
    outfile: path.join(staging, 'style.css'),
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: ['chrome109', 'firefox115', 'safari16'],
  });
}

/** Names the release after all that is in it, and points the page and the service worker at it. */
function seal() {
  const page = fs
    .readFileSync(path.join(site, 'index.html'), 'utf8')
    .replace(/<!--.*?-->/gs, '')
    .replace(/\n\s+/g, '\n');
  const own = list(staging).filter((file) => fs.statSync(path.join(staging, file)).isFile());
  const hash = createHash('sha256').update(page);
  own.forEach((file) => hash.update(file).update(fs.readFileSync(path.join(staging, file))));
  const folder = `app-${hash.digest('hex').slice(0, 12)}`;
  fs.renameSync(staging, path.join(site, folder));
  fs.writeFileSync(path.join(site, 'index.html'), page.replaceAll('RELEASE', folder));

  const files = [...own.map((file) => `${folder}/${file}`), ...list('static/public'), 'notices.txt'];
  const worker = fs.readFileSync('static/js/service-worker.js', 'utf8');
  fs.writeFileSync(
    path.join(site, 'sw.js'),
    worker.replace('RELEASE_AS_JSON', JSON.stringify({ folder, files })),
  );
}

fs.mkdirSync(staging);
fs.readdirSync(site)
  .filter((file) => file.endsWith('_bg.wasm'))
  .forEach((file) => addBinary(file.replace('_bg.wasm', '')));
addScripts();
addStyles();
fs.writeFileSync(path.join(staging, 'pictures.svg'), pictures());
fs.cpSync('static/public', site, { recursive: true });
fs.writeFileSync(path.join(site, 'notices.txt'), isRelease ? notices() : '');
await addCompiler(site, staging);
seal();
