// The builds that Xiti's own are timed beside.

import { serve } from '../scripts/site/serve.js';

/** A tab with the Clang package as it is published. */
export async function openPeer(browser) {
  const [{ url, server }, peer] = [await serve('node_modules/@yowasp/clang/gen', 0), await browser.newPage()];
  browser.on('disconnected', () => server.close());
  await peer.goto(`${url}bundle.js`);
  return peer;
}

/** Milliseconds for `clang a.c`, through the package's own loader, in another tab. */
export function timePlainBuild(peer, source, isCpp) {
  const build = async ([source, isCpp]) => {
    const { commands } = await import('/bundle.js');
    await commands.clang(undefined, {}, { fetchProgress() {} });
    const [start, name] = [performance.now(), isCpp ? 'a.cpp' : 'a.c'];
    await commands[isCpp ? 'clang++' : 'clang'](['-w', '-fno-exceptions', name], { [name]: source });
    return performance.now() - start;
  };
  return peer.evaluate(build, [source, isCpp]);
}

/** The least that any build can take: one call each to Clang and the linker, in Xiti's own worker. */
export function timeBareBuild(page, source, isCpp) {
  const build = async ([source, isCpp]) => {
    const [start, usr] = [performance.now(), (path) => `-internal-isystem /usr/include${path}`];
    const run = (command, name, bytes) => self.machine.compile(command.split(/ +/), [[name, bytes]], isCpp);
    const language = isCpp ? `-x c++ -std=gnu++17 ${usr('/c++/v1')}` : '-x c';
    const object = await run(
      `clang -cc1 -triple wasm32-unknown-wasip1 -fgnuc-version=4.2.1 -disable-free -emit-obj ${language} ` +
        `${usr('')} ${usr('/wasm32-wasip1')} -o - a`,
      'a',
      new TextEncoder().encode(source),
    );
    const program = await run(
      `wasm-ld -m wasm32 -o - -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o a.o ` +
        `${isCpp ? '-lc++ -lc++abi' : ''} -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`,
      'a.o',
      object.made ?? new Uint8Array(),
    );
    if (!program.made) throw new Error(object.log + program.log);
    return performance.now() - start;
  };
  return page.workers().at(-1).evaluate(build, [source, isCpp]);
}
