// Trunk's build hook: the slow work that can go on while Trunk builds its own binary.

import fs from 'node:fs';

import { addClang } from './clang.js';
import { app, isRelease } from './trunk.js';
import { addWorkers } from './workers.js';

fs.mkdirSync(app, { recursive: true });
await Promise.all([addClang(), isRelease && addWorkers()]);
