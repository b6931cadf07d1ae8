// A page of docs/ as HTML, with the anchors that GitHub gives its headings.

import fs from 'node:fs';

import GithubSlugger from 'github-slugger';
import { Marked, Renderer } from 'marked';

/** @typedef {{ depth: number, id: string, text: string }} Heading */

/** @param {string} text */
export const escape = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * @param {string} file
 * @param {object} placing
 * @param {(href: string) => string | undefined} placing.address where a link leads; with none, its text stays
 * @param {string} [placing.chapter] makes it part of a longer page: headings sink a level, and ids start with this
 * @returns {{ html: string, headings: Heading[] }}
 */
export function renderMarkdown(file, { address, chapter }) {
  const slugger = new GithubSlugger();
  /** @type {Heading[]} */
  const headings = [];

  /** @type {import('marked').RendererObject} */
  const renderer = {
    heading({ tokens, depth: level }) {
      const text = this.parser.parseInline(tokens, this.parser.textRenderer);
      const slug = slugger.slug(text);
      const id = !chapter ? slug : level === 1 ? chapter : `${chapter}-${slug}`;
      const depth = chapter ? level + 1 : level;
      headings.push({ depth, id, text });
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      const [target, text] = [address(href), this.parser.parseInline(tokens)];
      return target ? `<a href="${escape(target)}">${text}</a>` : text;
    },
    // A table may be wider than a phone, and what scrolls must be within a keyboard's reach.
    table(token) {
      const table = Renderer.prototype.table.call(this, token);
      return `<div class="scroll" tabindex="0" role="group" aria-labelledby="${headings.at(-1)?.id}">${table}</div>\n`;
    },
    html: ({ text }) => escape(text),
  };
  const html = new Marked({ renderer }).parse(fs.readFileSync(file, 'utf8'), { async: false });
  return { html, headings };
}
