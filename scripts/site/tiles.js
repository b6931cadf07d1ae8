// Makes each mahjong tile a background image. As inline SVG, a page of tiles is thousands of elements to restyle.

import fs from 'node:fs';

const ROOT =
  '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="80" viewBox="0 0 60 80" preserveAspectRatio="none" fill="none" stroke-linecap="round" stroke-linejoin="round">';

/** @returns {string} a CSS rule for each `data-face` */
export function tileFaces() {
  const drawings = fs
    .readFileSync('static/tiles.svg', 'utf8')
    .split('</defs>')[0]
    .split(/^(?=<g id="tile-)/m)
    .slice(1);
  const nameOf = (/** @type {string} */ drawing) => drawing.split('"')[1].replace('tile-', '');
  const isWholeTile = (/** @type {string} */ drawing) => /^(\d[mpsz]|back)$/.test(nameOf(drawing));

  /** @param {string} tile */
  function rule(tile) {
    const parts = drawings.filter((part) => tile.includes(`"#tile-${nameOf(part)}"`));
    const svg = `${ROOT}<defs>${parts.join('')}</defs>${tile}</svg>`
      .replace(/\n */g, '')
      .replaceAll('#', '%23');
    return `[data-face="${nameOf(tile)}"] { background-image: url('data:image/svg+xml,${svg}'); }`;
  }
  return drawings.filter(isWholeTile).map(rule).join('');
}
