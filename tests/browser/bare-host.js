// The least that a host can be: it compresses nothing, and sends no type, date, range or rule for caching.

import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';

import { SITE } from './packed.js';

/** Set `interfere(file, bytes, response, request)` to answer for it, by returning true. */
export async function bareHost() {
  const server = http.createServer((request, response) => {
    const file = new URL(request.url, host.url).pathname.slice(1) || 'index.html';
    if (!fs.existsSync(path.join(SITE, file))) return void response.writeHead(404).end();
    const bytes = fs.readFileSync(path.join(SITE, file));
    if (host.interfere(file, bytes, response, request)) return;
    host.sent.set(file, (host.sent.get(file) ?? 0) + bytes.length);
    // No browser runs a module that comes without this.
    response.writeHead(200, file.endsWith('.js') ? { 'content-type': 'text/javascript' } : {}).end(bytes);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const host = {
    url: `http://127.0.0.1:${server.address().port}/`,
    /** Bytes by file. */
    sent: new Map(),
    bytes: (counts = () => true) =>
      [...host.sent].reduce((sum, [file, size]) => sum + (counts(file) ? size : 0), 0),
    interfere: () => false,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
