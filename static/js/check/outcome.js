// Brings a verdict into view. See src/web/check_tab/outcome.rs.

/** Whether the reader has scrolled or typed since the request started. */
let hasMovedOn = false;

for (const type of ['wheel', 'touchmove', 'input'])
  addEventListener(type, () => (hasMovedOn = true), { passive: true });

/** @type {(id: string, isStarting: boolean) => void} */
export function showOutcome(id, isStarting) {
  hasMovedOn &&= !isStarting;
  const [outcome, editor] = [id, 'source'].map((id) => document.getElementById(id));
  if (!outcome || !editor || hasMovedOn) return;
  const { top, bottom, left } = outcome.getBoundingClientRect();
  const isBeside = left >= (editor.closest('.card') ?? editor).getBoundingClientRect().right;
  const isSeen = top >= 0 && (top < innerHeight / 2 || bottom < innerHeight * 0.85);
  if (!isSeen && (isBeside || document.activeElement !== editor)) outcome.scrollIntoView();
}
