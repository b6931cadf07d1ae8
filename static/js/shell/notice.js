const KINDS = /** @type {const} */ (['too-old', 'not-fetched', 'cut', 'crashed', 'upgraded']);

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Shows one of the messages in index.html, with the buttons that can help.
 * @param {(typeof KINDS)[number]} kind
 */
export function showNotice(kind) {
  const canWait = kind === 'upgraded' || kind === 'cut';
  for (const id of KINDS) element(id).hidden = id !== kind;
  element('home').hidden = kind !== 'crashed';
  element('later').hidden = !canWait;
  element('reload').hidden = kind === 'cut';
  element('reload').onclick = () => location.reload();
  element('later').onclick = () => (element('notice').hidden = true);
  element('notice').hidden = false;
  if (!canWait) document.querySelector('.starting')?.remove();
}

/** @returns {import('../packs/fetching.js').Report} says when one download is cut, and until it goes on */
export function watchingNetwork() {
  let wasCut = false;
  return (_, isCut) => {
    if (isCut && !wasCut) showNotice('cut');
    if (wasCut && !isCut && !element('cut').hidden) element('notice').hidden = true;
    wasCut = isCut;
  };
}
