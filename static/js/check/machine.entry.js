// The workers `clang`, which is ready once its compiler is, and `runner`, which as a rule has no use for one.

import { serve } from '../serving.js';
import { isSpent, start, work } from './machine.js';

serve(start({ needsCompiler: self.name === 'clang' }).then(() => ({ isSpent, work })));
