// What scripts/site/assemble.js tells the loader.

/* global BUILD */

/** @type {{ isRelease: boolean, downloads: Record<string, string> }} `downloads` is by slug */
// @ts-expect-error: the bundler defines it.
export const build = BUILD;
