// Starts the site's wasm, and lends it what only JavaScript can do.

// @ts-expect-error: wasm-bindgen writes it.
import start from 'site-glue';

import { importWhole } from './packs/fetching.js';
import { textOf } from './packs/unpacking.js';
import { clearComputer } from './shell/clearing.js';
import { copy } from './shell/clipboard.js';
import { fetchPack, release, startSite, styleFor } from './shell/downloads.js';
import { fit, glide } from './shell/motion.js';
import { showNotice, watchingNetwork } from './shell/notice.js';
import { keepStateOverReloads } from './shell/reloading.js';
import { download } from './shell/save-file.js';
import { ignoreSecondTaps } from './shell/second-tap.js';
import { isHomework, loadSiteSettings } from './shell/site-settings.js';
import { storage } from './shell/storage.js';
import { work } from './shell/workers.js';

Object.assign(globalThis, {
  xiti: {
    clearComputer,
    copy,
    download,
    fit,
    glide,
    isHomework,
    storage,
    styleFor,
    work: work.bind(null, release),
    /** @param {string} name */
    importScript: (name) => importWhole(new URL(name, release), watchingNetwork()),
    /** @type {(pack: string, file: string) => Promise<string>} */
    packedText: async (pack, file) => textOf((await fetchPack(pack))[file]),
    root() {
      const root = /** @type {HTMLElement} */ (document.getElementById('app'));
      root.replaceChildren();
      return root;
    },
    /** @param {string} message */
    crashed(message) {
      console.error(message);
      showNotice('crashed');
      addEventListener('hashchange', () => location.reload());
    },
  },
});

ignoreSecondTaps();
keepStateOverReloads();
// Chromium's last `input` of a composition comes before the composition has ended.
addEventListener('compositionend', ({ target }) => {
  target?.dispatchEvent(new InputEvent('input', { bubbles: true }));
});
startSite(start, loadSiteSettings());
