// The theme and language from the first paint, before any wasm has run.

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(`xiti.v1.${key}`);
  } catch {
    return null;
  }
}

export function applySettings() {
  const page = document.documentElement;
  const dark = matchMedia('(prefers-color-scheme: dark)');
  dark.onchange = () => (page.dataset.theme = stored('theme') ?? (dark.matches ? 'dark' : 'light'));
  dark.dispatchEvent(new Event('change'));

  const tag = /[?&]lang=([\w-]+)/.exec(location.hash)?.[1] ?? stored('lang') ?? navigator.language;
  if (/^zh/i.test(tag)) page.lang = /^zh-(hant|tw|hk|mo)/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}
