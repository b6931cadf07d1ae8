// Puts text on the clipboard.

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
  const area = Object.assign(document.createElement('textarea'), {
    value: text,
    className: 'unseen',
    readOnly: true,
  });
  (focused?.closest('dialog') ?? document.body).append(area);
  area.select();
  const worked = document.execCommand('copy');
  area.remove();
  focused?.focus();
  return worked;
}
