/** The state of the verdict, and the milliseconds from the press to it. */
export function timeVerdict(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const [verdict, start] = [document.getElementById('verdict'), performance.now()];
        const observer = new MutationObserver(() => {
          const { state } = verdict.dataset;
          if (state === 'running') return;
          observer.disconnect();
          resolve({ state, time: performance.now() - start });
        });
        observer.observe(verdict, { attributeFilter: ['data-state'] });
        document.getElementById('check').click();
      }),
  );
}
