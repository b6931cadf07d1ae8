// What Trunk tells its hooks.

import path from 'node:path';

export const isRelease = process.env.TRUNK_PROFILE === 'release';
/** The site's top folder. */
export const site = process.env.TRUNK_STAGING_DIR ?? 'dist';
/** The folder that becomes `app-<hash>`. */
export const app = path.join(site, 'app');
