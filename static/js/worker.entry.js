// A worker that is the wasm binary of its name, and no more.

import { startBinary } from './packs/binary.js';
import { serve } from './serving.js';

serve(startBinary(self.name));
