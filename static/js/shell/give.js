// Hands things to the visitor: text on the clipboard, bytes as a file.

/**
 * @param {string} text
 * @param {(worked: boolean) => void} done
 */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    done(true);
  } catch {
    done(copyBySelecting(text));
  }
}

/**
 * Plain http, iframes and some chat apps' browsers have no clipboard API.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const area = Object.assign(document.createElement('textarea'), { value: text, className: 'unseen', readOnly: true });
  (focused?.closest('dialog') ?? document.body).append(area);
  area.select();
  const worked = document.execCommand('copy');
  area.remove();
  focused?.focus();
  return worked;
}

/**
 * @param {string} name
 * @param {string} type
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, type, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
