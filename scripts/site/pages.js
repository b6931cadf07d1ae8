// The pages, as their folders name them. A test holds the folders to the list in src/exercises/list.rs.

import fs from 'node:fs';
import path from 'node:path';

const EXERCISES = 'src/exercises';
const FIRST_EXERCISES = 'src/classroom/first_weeks';

const LIST = fs.readFileSync(path.join(EXERCISES, 'list.rs'), 'utf8');

/** @type {{ slug: string, course: string, download: string, folder: string, isExercise: boolean }[]} */
export const PAGES = fs
  .readdirSync(EXERCISES, { recursive: true, encoding: 'utf8' })
  .filter((file) => path.basename(file) === 'picture.svg')
  .sort()
  .map((file) => {
    const [course, download] = file.split(path.sep);
    const [slug, folder] = [download.replaceAll('_', '-'), path.join(EXERCISES, course, download)];
    return { slug, course, download, folder, isExercise: LIST.includes(`exercise ${course}::${download}::`) };
  });

/** A page with no exercise. */
export const SCRATCHPAD = { slug: 'c', download: 'scratchpad', folder: path.join(EXERCISES, 'scratchpad') };

/** Exercises in the teachers' format, which have no page of their own. */
export const FIRST_WEEKS = fs
  .readdirSync(FIRST_EXERCISES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .sort()
  .map((slug) => ({ slug, folder: path.join(FIRST_EXERCISES, slug) }));

/**
 * The path of a file in an exercise's folder.
 * @param {string} slug
 * @param {string} file
 */
export const fileOf = (slug, file) =>
  path.join(PAGES.find((page) => page.slug === slug)?.folder ?? slug, file);

/** The catalogue's pictures as one hidden drawing, each under its slug. The page's theme colours them. */
export function pictures() {
  const drawings = [SCRATCHPAD, ...FIRST_WEEKS, ...PAGES].map(({ slug, folder }) => {
    const name = PAGES.some((page) => page.slug === slug) ? 'picture.svg' : 'card.svg';
    const drawing = fs.readFileSync(path.join(folder, name), 'utf8');
    return drawing.replace(/<svg[^>]*>/, `<g id="picture-${slug}">`).replace(/<\/svg>\s*$/, '</g>');
  });
  return `<svg style="display:none">${drawings.join('')}</svg>`;
}
