import { execFileSync } from 'node:child_process';

/** The tab's resident memory, its workers' included. */
export async function residentMib(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return Math.max(...sizes.trim().split(/\s+/).map(Number)) >> 10;
}
