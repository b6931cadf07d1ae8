// The licences of the code that the site ships, gathered from the packages themselves.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const SHIPPED_NPM_PACKAGES = [
  '@bjorn3/browser_wasi_shim',
  '@yowasp/clang',
  'idb-keyval',
  'nanotar',
  'prism-code-editor',
  'xz-decompress',
];

/** @typedef {{ name: string, version: string, license: string, folder: string }} Package */

/** @returns {Package[]} */
function crates() {
  /** @param {string[]} command */
  const cargo = (...command) =>
    execFileSync('cargo', [...command, '--locked', '--features', 'pages'], {
      encoding: 'utf8',
      maxBuffer: 1 << 26,
    });
  const target = 'wasm32-unknown-unknown';
  const linked = cargo('tree', '--target', target, '--edges', 'normal,no-proc-macro', '--prefix', 'none');
  /** @type {(Package & { manifest_path: string })[]} */
  const known = JSON.parse(cargo('metadata', '--format-version', '1', '--filter-platform', target)).packages;
  return known
    .filter(({ name, version }) => linked.includes(`\n${name} v${version}`))
    .map((crate) => ({ ...crate, folder: path.dirname(crate.manifest_path) }));
}

/** @returns {Package[]} */
function npmPackages() {
  return SHIPPED_NPM_PACKAGES.map((name) => {
    const folder = path.join('node_modules', name);
    return { ...JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8')), folder };
  });
}

/** Xiti's own licence, then each distinct text once, under the packages that use it. */
export function notices() {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const { name, version, license, folder } of [...crates(), ...npmPackages()]) {
    const files = fs.readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
    const texts = files.map((file) => fs.readFileSync(path.join(folder, file), 'utf8').trim());
    for (const text of texts.length > 0
      ? texts
      : ['These packages name their licence and ship no text of it.']) {
      users.set(text, [...(users.get(text) ?? []), `${name} ${version} (${license})`]);
    }
  }
  const sections = [...users].map(([text, packages]) => `${packages.join('\n')}\n\n${text}`);
  const own = `Xiti\n\n${fs.readFileSync('LICENSE', 'utf8')}\nThe C compiler's own notices are in the compiler folder.`;
  // The mark makes browsers read it as UTF-8, whatever the host says.
  return `\uFEFF${[own, ...sections].join(`\n\n${'='.repeat(78)}\n`)}\n`;
}
