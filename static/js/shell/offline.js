import { build } from './build.js';
import { showNotice } from './notice.js';

/** The answer comes first; the rest of the site is fetched after it. */
const DELAY_MILLISECONDS = 1000;
const HOUR = 3_600_000;

/**
 * Starts the service worker, and says when it holds a newer release than this tab.
 * @param {URL} release this tab's folder
 */
export function keepOffline(release) {
  if (!build.isRelease || !('serviceWorker' in navigator)) return;
  // Held until the tab closes, so the service worker knows that this release is still in use.
  navigator.locks?.request(release.href, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
  navigator.serviceWorker.onmessage = ({ data }) => data.release !== release.href && showNotice('upgraded');
  let failures = 0;
  /** @param {ServiceWorker} worker whose download goes on where it was cut */
  const retryIfCut = (worker) =>
    (worker.onstatechange = () => {
      if (worker.state === 'redundant') setTimeout(check, DELAY_MILLISECONDS * 2 ** ++failures);
      else worker.onstatechange = null;
    });
  // Being offline or in a private window is no fault to report.
  /** @type {() => Promise<unknown>} */
  const check = () =>
    navigator.serviceWorker
      .register('sw.js')
      .then((registration) => registration.update().then(() => registration.installing))
      .then((installing) => installing && retryIfCut(installing))
      .catch(() => {});
  setTimeout(check, DELAY_MILLISECONDS);
  setInterval(check, HOUR);
  addEventListener('online', check);
  document.addEventListener('visibilitychange', () => document.hidden || check());
}
