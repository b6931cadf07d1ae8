// Fetches one of the site's files over a network that comes and goes.

/** A connection that sends nothing for this long is taken to be dead. */
const STALL_MILLISECONDS = 20_000;
const LONGEST_PAUSE_MILLISECONDS = 8000;
/** A file that is refused, or is a Wi-Fi login page, is asked for this often. A cut is tried for ever. */
const MOST_REFUSALS = 4;

/** @typedef {(received: number, isCut: boolean) => void} Report */

/**
 * Longer at each try, and by chance, so that a class does not come back all at once.
 * @param {number} tries
 */
const pause = (tries) =>
  new Promise((resolve) => {
    const longest = Math.min(250 * 2 ** tries, LONGEST_PAUSE_MILLISECONDS);
    setTimeout(resolve, (longest * (1 + Math.random())) / 2);
    addEventListener('online', resolve, { once: true });
  });

/**
 * @template T
 * @param {URL} url
 * @param {(bytes: Blob) => Promise<T>} open throws where the bytes are not the file
 * @param {Report} report
 * @param {object} options
 * @param {RequestCache} [options.cache] by default, a copy is used whatever the host says about caching
 * @param {boolean} [options.isOptional] a host may always fail on a file that it lacks, so that counts as a refusal
 * @returns {Promise<T>}
 */
export async function fetchWhole(url, open, report = () => {}, { cache = 'force-cache', isOptional } = {}) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  let chunks = [];
  const received = () => chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  for (let tries = 0, refusals = 0; ; await pause(tries++)) {
    const stall = new AbortController();
    let timer;
    const watch = () => setTimeout(() => stall.abort(), STALL_MILLISECONDS);
    let [isCut, isMissing] = [true, false];
    try {
      timer = watch();
      const { ok, status, body } = await fetch(url, {
        cache: tries > 0 && cache === 'force-cache' ? 'reload' : cache,
        headers: received() ? { range: `bytes=${received()}-` } : {},
        signal: stall.signal,
      });
      if (!ok || !body) {
        isCut = (status >= 500 && !isOptional) || status === 408 || status === 429;
        isMissing = status === 404 && (tries > 0 || cache !== 'force-cache');
        throw new Error(`${url} gave ${status}`);
      }
      if (status !== 206) chunks = [];
      const reader = body.getReader();
      for (let chunk; (chunk = (await reader.read()).value);) {
        clearTimeout(timer);
        timer = watch();
        chunks.push(chunk);
        report(received(), false);
      }
      isCut = false;
      return await open(new Blob(chunks));
    } catch (error) {
      if (!isCut) chunks = [];
      if (isMissing || (!isCut && ++refusals === MOST_REFUSALS)) throw error;
      // The first cut is mended too soon to be worth a word.
      report(received(), isCut && tries > 0);
    } finally {
      clearTimeout(timer);
    }
  }
}

/** @type {(url: URL, report?: Report) => Promise<void>} waits for the network, and throws if the file is missing */
export const untilFetched = (url, report) => fetchWhole(url, async () => {}, report, { cache: 'reload' });

/**
 * One of the site's modules. A browser remembers that an address failed, so each try has its own.
 * @param {URL} url
 * @param {Report} [report]
 */
export async function importWhole(url, report) {
  for (let tries = 0; ; await pause(tries++)) {
    try {
      return await import(tries === 0 ? url.href : `${url}?try=${tries}`);
    } catch (error) {
      if (tries === MOST_REFUSALS) throw error;
      await untilFetched(url, report);
    }
  }
}
