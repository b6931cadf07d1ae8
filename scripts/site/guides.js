// The teacher's and hosting guides as plain pages in guide/, with one English page of the docs that they lead to.

import fs from 'node:fs';
import path from 'node:path';

import * as esbuild from 'esbuild';

import { escape, renderMarkdown } from './markdown.js';

const GUIDES = ['teaching', 'hosting'];
/** These share one page, since a teacher may upload the site by hand, and can then search them all at once. */
const CHAPTERS = [
  'own-exercises',
  'format',
  'marking',
  'checker',
  'stepping',
  'catalogue',
  'your-work',
  'interface',
  'limits',
];
const REFERENCE = 'reference';

/** @typedef {{ name: string, lang: string, html: string, headings: import('./markdown.js').Heading[] }} Page */

/** @param {string} file */
const read = (file) => fs.readFileSync(file, 'utf8');

/** @type {Record<string, Record<string, string>>} by language */
const WORDS = JSON.parse(read('static/guide/words.json'));
const LANGUAGES = Object.keys(WORDS);

/** @type {(name: string, lang: string) => string} */
const sourceOf = (name, lang) => (lang === 'en' ? `docs/${name}.md` : `docs/${lang}/${name}.md`);
/** @type {(name: string, lang: string) => string} */
const fileOf = (name, lang) => `${name}.${lang}.html`;

/** @type {(source: string, href: string) => string | undefined} where on the site a link of the docs leads */
function addressOf(source, href) {
  if (/^https?:/.test(href)) return href;
  const [file, anchor] = href.split('#');
  const target = file ? path.posix.join(path.posix.dirname(source), file) : source;
  if (!fs.existsSync(target)) throw new Error(`${source} links to ${target}, which does not exist`);
  const name = path.basename(target, '.md');
  const lang = LANGUAGES.find((lang) => sourceOf(name, lang) === target);
  if (lang && GUIDES.includes(name)) return fileOf(name, lang) + (anchor ? `#${anchor}` : '');
  if (lang && CHAPTERS.includes(name))
    return `${fileOf(REFERENCE, 'en')}#${name}${anchor ? `-${anchor}` : ''}`;
}

/** @type {(name: string, lang: string, chapter?: string) => Page} */
function render(name, lang, chapter) {
  const source = sourceOf(name, lang);
  return { name, lang, ...renderMarkdown(source, { chapter, address: (href) => addressOf(source, href) }) };
}

/** @returns {Page} */
function reference() {
  const chapters = CHAPTERS.map((name) => render(name, 'en', name));
  const title = { depth: 1, id: REFERENCE, text: WORDS.en.reference };
  return {
    name: REFERENCE,
    lang: 'en',
    html: `<h1 id="${title.id}">${title.text}</h1>\n${chapters.map(({ html }) => html).join('')}`,
    headings: [title, ...chapters.flatMap(({ headings }) => headings)],
  };
}

function securityPolicy() {
  const policy = /http-equiv="Content-Security-Policy"\s+content="([^"]+)"/.exec(read('index.html'));
  if (!policy) throw new Error('index.html has no content security policy for the guides to share');
  // A guide runs neither the shell nor wasm.
  return policy[1].replace(/script-src [^;]+/, "script-src 'self'");
}

/** @type {(page: Page, pages: Page[]) => string} */
function framed(page, pages) {
  const { name, lang, html, headings } = page;
  const words = WORDS[lang];
  /** @type {(to: Page, text: string, attributes?: string) => string} */
  const link = (to, text, attributes = '') =>
    `<a href="${fileOf(to.name, to.lang)}"${attributes}${to === page ? ' aria-current="page"' : ''}>${escape(text)}</a>`;

  // The reference has one language, so its reader may use another: lead to the guides, and keep the site's as it is.
  const isReference = name === REFERENCE;
  const languages = pages
    .filter((other) => other.name === (isReference ? GUIDES[0] : name))
    .map((other) => link(other, WORDS[other.lang].short, ` lang="${other.lang}" hreflang="${other.lang}"`));
  const tabs = pages
    .filter((other) => other.lang === lang || other.name === REFERENCE)
    .map((other) => link(other, other.name === REFERENCE ? words.reference : other.headings[0].text));
  const contents = headings
    .filter(({ depth }) => depth === 2)
    .map(({ id, text }) => `<li><a href="#${id}">${escape(text)}</a></li>`);
  const bodyStart = html.indexOf('\n') + 1;

  return `<!doctype html>
<html lang="${lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy()}">
<title>${escape(headings[0].text)} · Xiti</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="style.css">
<script src="theme.js"></script>
</head>
<body>
<header>
<a class="brand" href="../#/${isReference ? '' : `?lang=${lang}`}"><img src="../icon-192.png" alt=""><b>Xiti</b><span>${words.allExercises}</span></a>
<nav class="languages" aria-label="${words.language}">${languages.join('')}</nav>
<nav class="tabs" aria-label="${words.guides}">${tabs.join('')}</nav>
</header>
<main>
${html.slice(0, bodyStart)}<nav class="contents" aria-label="${words.contents}"><ul>${contents.join('')}</ul></nav>
<article>
${html.slice(bodyStart)}</article>
</main>
</body>
</html>
`;
}

function styleSheet() {
  const theme = read('static/styles/theme.css');
  // The app's script picks the dark colours. Here the device's preference must do so without one.
  const dark = /:root\[data-theme='dark'\] (\{[^}]+\})/.exec(theme);
  if (!dark) throw new Error('theme.css has no dark colours for the guides to share');
  const preferred = `@media screen and (prefers-color-scheme: dark) { :root:not([data-theme]) ${dark[1]} }`;
  const sheets = [theme, preferred, read('static/guide/style.css')];
  return esbuild.transformSync(sheets.join('\n'), { loader: 'css', minify: true }).code;
}

/**
 * @param {string} siteFolder
 * @returns {string[]} the files written, from the site's top folder
 */
export function addGuides(siteFolder) {
  const pages = [...GUIDES.flatMap((name) => LANGUAGES.map((lang) => render(name, lang))), reference()];
  const files = [
    ...pages.map((page) => [fileOf(page.name, page.lang), framed(page, pages)]),
    ['style.css', styleSheet()],
    ['theme.js', read('static/guide/theme.js')],
  ];
  fs.mkdirSync(path.join(siteFolder, 'guide'), { recursive: true });
  for (const [file, text] of files) fs.writeFileSync(path.join(siteFolder, 'guide', file), text);
  return files.map(([file]) => `guide/${file}`);
}
