// Serves dist/, or the folder in SITE, on loopback: node scripts/site/serve.js [PORT] [SUB-FOLDER]

import http from 'node:http';
import { fileURLToPath } from 'node:url';

import sirv from 'sirv';

/**
 * @param {string} site the folder to serve
 * @param {number} port 0 for any free one
 * @param {string} [base] the path it is served under
 * @returns {Promise<{ url: string, server: http.Server }>}
 */
export function serve(site, port, base = '/') {
  const files = sirv(site, { dev: true, etag: true });
  const server = http.createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () => {
      const address = /** @type {import('node:net').AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}${base}`, server });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [port = '8080', base] = process.argv.slice(2);
  try {
    console.log(
      `Xiti is at ${(await serve(process.env.SITE ?? 'dist', Number(port), base)).url} (Ctrl-C stops it)`,
    );
  } catch (error) {
    console.error(`Cannot serve on port ${port}. ${error}`);
    process.exitCode = 1;
  }
}
