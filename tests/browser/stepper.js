// What the stepper's tests and its benchmark share.

/** Waits until a step is drawn and nothing else is wanted, and gives its number. */
export async function settled(page) {
  const trace = page.locator('#trace[aria-busy=false]');
  await trace.waitFor({ timeout: 100_000 });
  return Number(await trace.getAttribute('data-step'));
}

/** Presses `#debug` or `#why`. */
export async function openSteps(page, button = '#debug') {
  const old = await page.locator('#trace').elementHandles();
  await page.locator(button).click();
  for (const trace of old) await trace.waitForElementState('hidden');
  return settled(page);
}

export async function stepThrough(page, source, input = '') {
  await page.locator('#source').fill(source);
  await page.locator('#own-input').fill(input);
  return openSteps(page);
}

export const lastStep = async (page) => Number(await page.locator('#step').getAttribute('max'));

export async function seek(page, step) {
  await page.locator('#step').fill(String(step));
  await page.locator(`#trace[data-step="${step}"]`).waitFor({ timeout: 100_000 });
}

/** The first steps, each with its place, its calls and their values, and the values outside any call. */
export const readSteps = (page, most = Infinity) =>
  page.evaluate(async (most) => {
    const [trace, bar] = ['trace', 'step'].map((id) => document.getElementById(id));
    const values = (cells) => [...cells].map(({ dataset }) => [dataset.var, dataset.value]);
    const steps = [];
    for (let step = 0; step <= Math.min(bar.max, most); step++) {
      bar.value = step;
      bar.dispatchEvent(new InputEvent('input', { bubbles: true }));
      while (Number(trace.dataset.step) !== step) await new Promise((resolve) => setTimeout(resolve));
      steps.push({
        file: trace.dataset.file,
        line: Number(trace.dataset.line),
        frames: [...trace.querySelectorAll('[data-frame]')].map((frame) => ({
          name: frame.dataset.frame,
          values: values(frame.querySelectorAll('[data-var]')),
        })),
        globals: values(trace.querySelectorAll('.globals [data-var]')),
        heap: values(trace.querySelectorAll('.heap [data-var]')),
        printed: document.getElementById('printed').textContent,
      });
    }
    return steps;
  }, most);
