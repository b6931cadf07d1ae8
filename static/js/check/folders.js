// Walks dropped folders, which a browser offers only through callbacks.

/** A folder with more is no one's homework, and walking it would take minutes. */
const MOST_ENTRIES = 20_000;

/**
 * @param {FileSystemEntry[]} entries
 * @returns {Promise<[string, File][]>} each file with its path. One without a path says that there were more
 */
export async function filesUnder(entries) {
  /** @type {[string, File][]} */
  const found = [];
  const waiting = [...entries];
  for (const entry of waiting) {
    if (entry.isFile) {
      const file = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
      );
      found.push([entry.fullPath.slice(1), file]);
    } else if (!entry.name.startsWith('.')) {
      const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      // Each call gives some of the rest.
      for (let count = 1; count > 0 && waiting.length < MOST_ENTRIES;) {
        /** @type {FileSystemEntry[]} */
        const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        count = more.length;
        waiting.push(...more);
      }
    }
  }
  if (waiting.length >= MOST_ENTRIES) found.push(['', new File([], '')]);
  return found;
}
