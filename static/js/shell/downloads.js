/** The pages in each wasm download. A browser test holds this to the catalogue. */
const DOWNLOADS = {
  exam: ['table-sum', 'radix-sort', 'six-boxes'],
  textbook: ['ready-hand', 'histogram', 'calendar', 'flower-numbers'],
  homework: ['parity-sort', 'derivative', 'gsat', 'stack-overflow'],
  xiangqi: ['xiangqi-checks', 'xiangqi-mate', 'xiangqi-perft'],
  riichi: ['riichi-yaku', 'riichi-points'],
  table: ['riichi-game', 'riichi-replay'],
};

/**
 * @param {string} hash
 * @returns {string | undefined} nothing where the address names no page
 */
export function downloadFor(hash) {
  const [slug, tab] = hash.replace(/^#+\/*/, '').split(/[?&]/)[0].split('/');
  const found = Object.entries(DOWNLOADS).find(([, slugs]) => slugs.includes(slug));
  return found && (tab === 'check' ? 'check' : found[0]);
}
