// The arrows in the picture of memory, which depend on how the browser has laid it out.

/** @typedef {[number, number]} Point */

/** In units of the picture's font size, so that arrows grow with it. */
const [HEAD, CORNER, LANE, BEND, ROW_GAP] = [0.45, 0.5, 0.28, 1.8, 2.5];

/** @type {WeakSet<Element>} */
const followed = new WeakSet();

/** @type {(from: Point, to: Point, length: number) => Point} the point so far from one towards the other */
function towards([x, y], [toX, toY], length) {
  const distance = Math.hypot(toX - x, toY - y) || 1;
  const share = Math.min(length, distance / 2) / distance;
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** @type {(from: Point, tip: Point, em: number) => string} */
function head(from, tip, em) {
  const angle = Math.atan2(from[1] - tip[1], from[0] - tip[0]);
  const barb = (/** @type {number} */ turn) =>
    [Math.cos, Math.sin].map((part, axis) => tip[axis] + HEAD * em * part(angle + turn));
  return `M${barb(0.5)}L${tip}L${barb(-0.5)}`;
}

/** @type {(points: Point[], em: number) => string} straight stretches with round corners */
function route(points, em) {
  const corner = (/** @type {Point} */ point, /** @type {number} */ at) =>
    `L${towards(point, points[at], CORNER * em)}Q${point} ${towards(point, points[at + 2], CORNER * em)}`;
  const [before, tip] = points.slice(-2);
  return `M${points[0]}${points.slice(1, -1).map(corner).join('')}L${tip}${head(before, tip, em)}`;
}

/** @type {(start: Point, box: DOMRect, em: number) => string} into its top or its bottom, clear of its neighbours */
function curve([x, y], box, em) {
  const way = box.top > y ? 1 : -1;
  /** @type {Point} */
  const tip = [box.left + box.width / 2, way > 0 ? box.top : box.bottom];
  const reach = Math.min(Math.max(Math.abs(tip[1] - y) / 2, BEND * em), 3 * BEND * em);
  const isLevel = way < 0 && box.bottom > y;
  /** @type {Point} */
  const arriving = [tip[0], tip[1] - way * reach];
  return `M${x},${y}C${x},${isLevel ? arriving[1] : y + way * reach} ${arriving} ${tip}${head(arriving, tip, em)}`;
}

/**
 * Arrows to the heap keep to the gaps beside it and between its rows, so that a list reads as one.
 * @param {Element} pointer @param {Element} target
 * @param {(element: Element) => DOMRect} boxOf @param {number} em @param {number} lane
 */
function arrow(pointer, target, boxOf, em, lane) {
  const [dot, box] = [boxOf(pointer.firstElementChild ?? pointer), boxOf(target)];
  const [source, block] = [pointer, target].map((element) => element.closest('.heap-block'));
  /** @type {Point} */
  const start = [dot.x + dot.width / 2, dot.y + dot.height / 2];
  if (!block || (source && block.closest('.tree'))) return curve(start, box, em);

  const [x, y] = start;
  const [outer, heap] = [boxOf(block), boxOf(block.closest('.heap') ?? block)];
  if (source === block.previousElementSibling && source && box.top < y && y < box.bottom)
    return route([start, [box.left, y]], em);
  const [entry, above] = [
    box.left + Math.min(box.width / 2, (1 + lane / 2) * em),
    outer.top - (0.6 + lane * LANE) * em,
  ];
  /** @type {Point[]} */
  const landing = [
    [entry, above],
    [entry, box.top],
  ];
  if (source) {
    const own = boxOf(source);
    const gap = outer.top - own.bottom;
    if (gap > 0 && gap < ROW_GAP * em) return route([start, [x, above], ...landing], em);
    // A link back, along a row or to the row before, arrives from below.
    const isBack = gap < 0 && own.top - outer.bottom < ROW_GAP * em;
    const [under, side] = [
      Math.max(box.bottom, outer.top < own.top - em ? 0 : own.bottom) + 0.45 * em,
      box.right - em,
    ];
    if (isBack) return route([start, [x, under], [side, under], [side, box.bottom]], em);
    const [below, gutter] = [own.bottom + 0.4 * em, heap.left - 0.4 * em];
    return route([start, [x, below], [gutter, below], [gutter, above], ...landing], em);
  }
  const isBeside = heap.left > x;
  const gutter = isBeside
    ? heap.left - (0.9 + lane * LANE) * em
    : boxOf(pointer).right + (0.3 + lane * LANE) * em;
  const middle = box.top + box.height / 2 + lane * LANE * em;
  /** @type {Point[]} */
  const ending =
    isBeside && box.left - heap.left < em
      ? [
          [gutter, middle],
          [box.left, middle],
        ]
      : [[gutter, above], ...landing];
  return route([start, [gutter, y], ...ending], em);
}

/** @param {HTMLElement} picture */
export function drawArrows(picture) {
  if (!picture.isConnected) return;
  if (!followed.has(picture)) {
    followed.add(picture);
    new ResizeObserver(() => drawArrows(picture)).observe(picture);
    // The heap stays put while the calls scroll.
    picture.parentElement?.addEventListener('scroll', () => drawArrows(picture), { passive: true });
  }
  const pointers = [...picture.querySelectorAll('[data-to]')];
  /** @type {Map<string | null, Element>} */
  const targets = new Map();
  for (const value of pointers.length > 0 ? picture.querySelectorAll('[data-span]') : []) {
    const span = value.getAttribute('data-span');
    // A reference has the span of what it refers to.
    if (!targets.has(span) && value.getAttribute('data-to') !== span) targets.set(span, value);
  }
  const [origin, em] = [picture.getBoundingClientRect(), parseFloat(getComputedStyle(picture).fontSize)];
  const boxOf = (/** @type {Element} */ element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return new DOMRect(x - origin.x, y - origin.y, width, height);
  };
  const paths = pointers.flatMap((pointer, at) => {
    const [target, outerCall] = [
      targets.get(pointer.getAttribute('data-to')),
      pointer.closest('.call:not(.innermost, .globals)'),
    ];
    // In a recursion these would be a thicket, and each such pointer names its target.
    if (!target || (outerCall && !outerCall.contains(target) && !target.closest('.heap'))) return [];
    const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
    path.setAttribute('d', arrow(pointer, target, boxOf, em, pointer.closest('.heap') ? 0 : 1 + (at % 3)));
    path.classList.toggle('dangling', pointer.hasAttribute('data-dangling'));
    const isBack =
      pointer.closest('.chain')?.contains(target) &&
      pointer.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
    path.classList.toggle('back', Boolean(isBack));
    path.classList.toggle('outer', outerCall !== null);
    return [path];
  });
  picture.querySelector('.arrows')?.replaceChildren(...paths);
}
