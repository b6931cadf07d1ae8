// Loads the wasm download that Rust asks for, and lends it what only JavaScript can do.

import { build } from './shell/build.js';
import { guessDownload } from './shell/downloads.js';
import { clearComputer } from './shell/clearing.js';
import { copy } from './shell/clipboard.js';
import { download } from './shell/save-file.js';
import { ignoreSecondTaps } from './shell/second-tap.js';
import { fit, glide } from './shell/motion.js';
import { showNotice } from './shell/notice.js';
import { keepOffline } from './shell/offline.js';
import { applySettings } from './shell/settings.js';
import { isHomework, loadSiteSettings } from './shell/site-settings.js';
import { storage } from './shell/storage.js';
import { work } from './shell/workers.js';

/** @typedef {{ mount: (root: Element) => void, unmount: () => void }} App */

const release = new URL('.', /** @type {HTMLScriptElement} */ (document.currentScript).src);
const root = /** @type {HTMLElement} */ (document.getElementById('app'));
const siteSettings = loadSiteSettings();
/** @type {Map<string, App>} */
const apps = new Map();
/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();
/** @type {Map<string, HTMLLinkElement>} */
const sheets = new Map();
/** @type {string | undefined} */
let shown;
/** @type {string | undefined} */
let needed;

/** @param {string} name */
const assetUrl = (name) => new URL(name, release).href;

/** @param {string} name */
const loadStyles = (name) =>
  new Promise((onload, onerror) => {
    const sheet = { rel: 'stylesheet', href: assetUrl(`${name}.css`), onload, onerror };
    sheets.set(name, document.head.appendChild(Object.assign(document.createElement('link'), sheet)));
  });

/** @param {string} name */
async function load(name) {
  const wasm = fetch(assetUrl(`${name}_bg.wasm`));
  const styles = build.isRelease && loadStyles(name);
  const [glue] = await Promise.all([import(assetUrl(`${name}.js`)), wasm, styles, siteSettings]);
  await glue.default({ module_or_path: wasm });
}

/**
 * Shows a download in place of the last, unless another is asked for before it has come.
 * @param {string} name
 */
async function need(name) {
  needed = name;
  try {
    if (!loads.has(name)) loads.set(name, load(name));
    await loads.get(name);
  } catch (error) {
    loads.delete(name);
    return showNotice(error instanceof WebAssembly.CompileError ? 'too-old' : 'not-fetched');
  }
  if (name === shown || name !== needed) return;
  if (shown) apps.get(shown)?.unmount();
  else keepOffline(release);
  shown = name;
  // Several hold the tiles' rules, and a later copy would override this download's own.
  sheets.forEach((sheet, owner) => (sheet.media = owner === name ? 'all' : 'not all'));
  // Yew removes the old pages a moment later, so the new ones get an element of their own.
  const host = document.createElement('div');
  root.replaceChildren(host);
  apps.get(name)?.mount(host);
}

Object.assign(globalThis, {
  xiti: {
    assetUrl,
    clearComputer,
    copy,
    download,
    fit,
    glide,
    isHomework,
    need,
    storage,
    work: work.bind(null, assetUrl('worker.js')),
    /** @type {(name: string, mount: App['mount'], unmount: App['unmount']) => void} */
    register: (name, mount, unmount) => void apps.set(name, { mount, unmount }),
    /** @param {string} message */
    crashed(message) {
      console.error(message);
      showNotice('crashed');
      addEventListener('hashchange', () => location.reload());
    },
  },
});

applySettings();
ignoreSecondTaps();
// Chromium's last `input` of a composition comes before the composition has ended.
addEventListener('compositionend', ({ target }) => {
  target?.dispatchEvent(new InputEvent('input', { bubbles: true }));
});
if (
  typeof WebAssembly === 'object' &&
  'HTMLDialogElement' in window &&
  CSS.supports('container-type', 'size')
) {
  // Once a download is on show, it follows the address itself.
  addEventListener('hashchange', () => shown ?? need(guessDownload(location.hash)));
  need(guessDownload(location.hash));
} else {
  showNotice('too-old');
}
