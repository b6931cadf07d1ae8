// The browser's storage. What that refuses stays in memory here.

const PREFIX = 'xiti.';
const KEPT = 'xiti.v1.input.';

/**
 * Each value with what storage held when it was refused: another tab's later write comes before it.
 * @type {Map<string, { value: string, over: string | null, isWork: boolean }>}
 */
const unstored = new Map();
/** @type {Map<string, string>} */
const keptInMemory = new Map();
let hasAskedToPersist = false;
/** From then until the page is loaded afresh, nothing that is still running may store anything. */
let isCleared = false;

/**
 * Storage throws where it is blocked or full.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {string} key */
const stored = (key) => attempt(() => localStorage.getItem(key));

/** @type {(area: () => Storage, prefix: string) => string[]} */
const keysIn = (area, prefix) =>
  attempt(() => Object.keys(area()).filter((key) => key.startsWith(prefix))) ?? [];

/** @type {(area: () => Storage, key: string, value: string) => boolean} */
const put = (area, key, value) => isCleared || attempt(() => area().setItem(key, value)) !== null;

/** @param {BeforeUnloadEvent} event */
const askFirst = (event) => event.preventDefault();

/**
 * Removes all that Xiti keeps there, and gives the way to put it back.
 * @param {(() => Storage)[]} areas
 */
export function clearStorage(areas) {
  const removed = areas.flatMap((area) =>
    keysIn(area, PREFIX).map((key) => ({ area, key, value: area().getItem(key) ?? '' })),
  );
  for (const { area, key } of removed) area().removeItem(key);
  isCleared = true;
  removeEventListener('beforeunload', askFirst);
  return () => {
    isCleared = false;
    for (const { area, key, value } of removed) put(area, key, value);
    if ([...unstored.values()].some((entry) => entry.isWork)) addEventListener('beforeunload', askFirst);
  };
}

export const storage = {
  /** @param {string} key */
  load(key) {
    const [real, own] = [stored(key), unstored.get(key)];
    return own && [own.over, null].includes(real) ? own.value : real;
  },

  /** @type {(key: string, value: string, isWork: boolean) => boolean} whether storage took it */
  save(key, value, isWork) {
    if (put(() => localStorage, key, value)) unstored.delete(key);
    else unstored.set(key, { value, over: stored(key), isWork });
    const isAtRisk = [...unstored.values()].some((entry) => entry.isWork);
    (isAtRisk ? addEventListener : removeEventListener)('beforeunload', askFirst);
    if (isWork && !hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    hasAskedToPersist ||= isWork;
    return !unstored.has(key);
  },

  /** @param {string} key */
  remove(key) {
    unstored.delete(key);
    attempt(() => localStorage.removeItem(key));
  },

  keys: () => [...new Set([...keysIn(() => localStorage, PREFIX), ...unstored.keys()])],

  /**
   * Keeps a text for this tab alone. For want of room, older ones move to memory.
   * @param {string | undefined} knownId
   * @param {string} text
   */
  keep(knownId, text) {
    const id = knownId ?? `${KEPT}${Date.now()}${Math.random()}`;
    const store = () => put(() => sessionStorage, id, text);
    keptInMemory.delete(id);
    if (store()) return id;
    const others = keysIn(() => sessionStorage, KEPT).map((key) => [key, sessionStorage[key]]);
    for (const [key] of others) sessionStorage.removeItem(key);
    if (!store()) keptInMemory.set(id, text);
    for (const [key, other] of others) {
      if (key !== id && !put(() => sessionStorage, key, other)) keptInMemory.set(key, other);
    }
    return id;
  },

  /** @param {string} id */
  recall: (id) => keptInMemory.get(id) ?? attempt(() => sessionStorage.getItem(id)),

  /** @param {string} id */
  take(id) {
    const text = storage.recall(id);
    keptInMemory.delete(id);
    attempt(() => sessionStorage.removeItem(id));
    return text;
  },
};
