// Geometry that only the browser knows: where things were, and how large a picture can be.

const GLIDE = { duration: 380, easing: 'cubic-bezier(.3, .7, .3, 1)', id: 'glide' };
const LAYOUT_WIDTHS_IN_REM = [22, 26, 30, 34, 38, 44, 50, 58, 66, 76];
const LARGEST_SCALE = 3;

/** @type {WeakMap<Element, { width: number, places: Map<string, { x: number, y: number }> }>} */
const lastSeen = new WeakMap();

/**
 * Moves each `data-flip` element from where it stood at the last call. A new one starts from the element
 * that its `data-from` names.
 * @param {HTMLElement} frame
 */
export function glide(frame) {
  const parts = /** @type {(HTMLElement | SVGElement)[]} */ ([...frame.querySelectorAll('[data-flip]')]);
  if (parts.length === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches)
    return void lastSeen.delete(frame);
  const running = frame.getAnimations({ subtree: true }).filter(({ id }) => id === GLIDE.id);
  running.forEach((animation) => animation.cancel());

  const origin = frame.getBoundingClientRect();
  const now = parts.map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return { x: x + width / 2 - origin.x, y: y + height / 2 - origin.y, scale: scaleAround(part, frame) };
  });
  const before = lastSeen.get(frame);
  lastSeen.set(frame, {
    width: origin.width,
    places: new Map(parts.map((part, at) => [part.dataset.flip ?? '', now[at]])),
  });
  if (before?.width !== origin.width) return;

  parts.forEach((part, at) => {
    const from = before.places.get(part.dataset.flip ?? '') ?? before.places.get(part.dataset.from ?? '');
    const { x, y, scale } = now[at];
    if (!from || Math.hypot(from.x - x, from.y - y) < 1) return;
    part.animate({ translate: [`${(from.x - x) / scale}px ${(from.y - y) / scale}px`, '0 0'] }, GLIDE);
  });
}

/**
 * Screen pixels for each of the units in which `part` moves.
 * @param {Element} part
 * @param {HTMLElement} frame
 */
function scaleAround(part, frame) {
  const parent = part.parentElement;
  if (parent instanceof SVGGraphicsElement) return parent.getScreenCTM()?.a || 1;
  return Number(frame.style.getPropertyValue('--scale')) || 1;
}

/**
 * Lays the frame's picture out at the width that lets it be drawn largest. From step to step it only
 * shrinks, so that it does not pulse.
 * @param {HTMLElement} frame
 * @param {boolean} afresh
 */
export function fit(frame, afresh) {
  const picture = /** @type {HTMLElement} */ (frame.firstElementChild);
  if (!frame.classList.contains('fitted')) return frame.removeAttribute('style');
  const room = () =>
    Math.min(
      frame.clientWidth / picture.scrollWidth,
      frame.clientHeight / picture.scrollHeight,
      LARGEST_SCALE,
    );
  const scale = Number(frame.style.getPropertyValue('--scale'));
  if (!afresh && scale <= room() && !isClipped(picture)) return;

  const tried = LAYOUT_WIDTHS_IN_REM.map((width) => {
    frame.style.setProperty('--width', `${width}rem`);
    return { width, scale: room(), isWhole: !isClipped(picture) };
  });
  const whole = tried.filter(({ isWhole }) => isWhole);
  const best = whole.reduce(
    (best, next) => (next.scale > best.scale ? next : best),
    whole[0] ?? tried.at(-1),
  );
  frame.style.setProperty('--width', `${best.width}rem`);
  frame.style.setProperty('--scale', String(Math.floor(best.scale * 100) / 100));
}

/** @param {HTMLElement} picture */
function isClipped(picture) {
  const overflows = (/** @type {Element} */ part) => part.scrollWidth > part.clientWidth + 1;
  const scrolls = (/** @type {Element} */ part) =>
    overflows(part) && getComputedStyle(part).overflowX === 'auto';
  return overflows(picture) || [...picture.querySelectorAll('div, pre, ol, ul')].some(scrolls);
}
