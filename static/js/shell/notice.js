/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Shows one of the messages in index.html, with the buttons that can help.
 * @param {'too-old' | 'not-fetched' | 'crashed' | 'upgraded'} kind
 */
export function showNotice(kind) {
  for (const id of ['too-old', 'not-fetched', 'crashed', 'upgraded']) element(id).hidden = id !== kind;
  element('home').hidden = kind !== 'crashed';
  element('later').hidden = kind !== 'upgraded';
  element('reload').onclick = () => location.reload();
  element('later').onclick = () => (element('notice').hidden = true);
  element('notice').hidden = false;
  if (kind !== 'upgraded') document.querySelector('.starting')?.remove();
}
