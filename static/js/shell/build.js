// What scripts/site/assemble.js tells the scripts.

/* global BUILD */

/** @typedef {{ version: string, c: number[], cpp: number[] }} Compiler the sizes of each part's pieces */

/**
 * @typedef {object} Build
 * @property {boolean} isRelease
 * @property {Record<string, string[]>} downloads by slug: the page's, and those that a link to it may also need
 * @property {Record<string, string[]>} bases by download: the others, whose code its own pack leaves out
 * @property {Compiler} compiler
 */

/** @type {Build} */
// @ts-expect-error: the bundler defines it.
export const build = BUILD;
