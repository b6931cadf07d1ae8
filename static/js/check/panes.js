// Where things are in the stepper's panes, which only the browser knows. See src/web/check_tab/stepper.

/** Pixels kept in view round what is revealed. */
const MARGIN = 24;

/** @param {HTMLElement} root */
export function reveal(root) {
  for (const part of root.querySelectorAll('[data-in-view], .answer mark')) {
    const pane = part.closest('.pane-body');
    if (!pane) continue;
    const [inner, outer] = [part, pane].map((element) => element.getBoundingClientRect());
    const [above, below] = [outer.top + MARGIN - inner.top, inner.bottom + MARGIN - outer.bottom];
    const isCentred = part.getAttribute('data-in-view') === 'centre';
    if (isCentred && (above > 0 || below > 0)) pane.scrollTop += (below - above) / 2;
    else if (above > 0 !== below > 0)
      pane.scrollTop += above > 0 ? -Math.min(above, -below) : Math.min(below, -above);
    if (inner.width > outer.width / 2) continue;
    if (inner.left < outer.left || inner.right + MARGIN > outer.right)
      pane.scrollLeft += inner.left - outer.left - outer.width / 2;
  }
}

/**
 * A point past the end of a line means its line break.
 * @type {(text: HTMLElement, x: number, y: number) => number | undefined}
 */
export function characterAt(text, x, y) {
  const [position, old] = [document.caretPositionFromPoint?.(x, y), document.caretRangeFromPoint?.(x, y)];
  const [node, offset] = [
    position?.offsetNode ?? old?.startContainer,
    position?.offset ?? old?.startOffset ?? 0,
  ];
  if (!node || !text.contains(node) || getSelection()?.isCollapsed === false) return undefined;
  const range = new Range();
  range.setStart(text, 0);
  range.setEnd(node, offset);
  const before = range.toString().length;
  // A caret lies between two characters, and the point may be on either.
  range.setStart(node, Math.max(0, offset - 1));
  const isOnEarlier = [...range.getClientRects()].some(
    (box) => box.left <= x && x < box.right && box.top <= y + 4 && y - 4 <= box.bottom,
  );
  return Math.min(before - Number(isOnEarlier), text.textContent.length - 1);
}
