// Leaves nothing of one student for the next, in this tab or any other. See src/web/clearing.rs.

import { clearStorage } from './storage.js';

const tabs = new BroadcastChannel('xiti.clear');

/** Loading afresh drops what the page itself remembers. */
const startAfresh = () => location.replace(location.pathname);

tabs.onmessage = () => {
  // Their part of the storage alone, since the first tab may have put the rest back already.
  clearStorage([() => sessionStorage]);
  startAfresh();
};

/** Gives the way to go on: with everything put back, or as the next user. */
export function clearComputer() {
  const putBack = clearStorage([() => localStorage, () => sessionStorage]);
  tabs.postMessage('');
  addEventListener('popstate', startAfresh);
  return (/** @type {boolean} */ isUndone) => {
    removeEventListener('popstate', startAfresh);
    if (isUndone) putBack();
    else startAfresh();
  };
}
