// The worker binary `clang`, which is ready once its compiler is.

import { start } from './machine.js';

export { isSpent, work } from './machine.js';

export default () => start({ needsCompiler: true });
