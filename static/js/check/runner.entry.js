// The worker binary `runner`, which as a rule has no use for the compiler.

import { start } from './machine.js';

export { isSpent, work } from './machine.js';

export default () => start({ needsCompiler: false });
