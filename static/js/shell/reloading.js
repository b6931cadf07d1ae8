// Chromium drops an entry's state if the entry is rewritten once a reload has begun. See src/web/history.rs.

import { storage } from './storage.js';

const LEFT = 'xiti.v1.left';

export function keepStateOverReloads() {
  const [leftAt, state] = JSON.parse(storage.take(LEFT) ?? '[]');
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  // Only the page that this one replaced was left after this load began.
  const isFromThisEntry = load?.type === 'reload' && leftAt >= Date.now() - performance.now();
  if (isFromThisEntry && history.state === null) history.replaceState(state, '');
  addEventListener('pagehide', () => storage.keep(LEFT, JSON.stringify([Date.now(), history.state])));
}
