// Inside `data-once`, a press changes what lies under the finger. So the second half of a double tap would
// press something that nobody chose, and is dropped. `data-once="false"` exempts a part.

const MILLISECONDS = 500;
const PIXELS = 30;

export function ignoreSecondTaps() {
  /** @type {MouseEvent | undefined} */
  let first;
  let isFinger = false;
  // Only some browsers count taps in `detail`, or name the pointer in a click.
  addEventListener('pointerdown', ({ pointerType }) => (isFinger = pointerType !== 'mouse'), true);
  addEventListener(
    'click',
    (click) => {
      const isSecond =
        first !== undefined &&
        click.detail > (isFinger ? 0 : 1) &&
        click.timeStamp - first.timeStamp < MILLISECONDS &&
        Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < PIXELS;
      if (isSecond) {
        click.preventDefault();
        click.stopPropagation();
        return;
      }
      const button = click.target instanceof Element ? click.target.closest('button') : null;
      first = button?.closest('[data-once]')?.matches(':not([data-once=false])') ? click : undefined;
    },
    true,
  );
}
