// What the tests and the benchmark of marking share.

import { crc32, deflateRawSync } from 'node:zlib';

/** A zip of `{ path: text or bytes }`. `flags` of 1 marks each file as encrypted. */
export function zip(files, flags = 0) {
  const numbers = (...pairs) =>
    Buffer.concat(pairs.map(([size, value]) => Buffer.from(new Uint32Array([value]).buffer, 0, size)));
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [file, text] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(file), Buffer.from(text)];
    const packed = deflateRawSync(bytes);
    const sizes = [
      [4, crc32(bytes)],
      [4, packed.length],
      [4, bytes.length],
      [4, name.length],
    ];
    const shared = numbers([2, 20], [2, flags], [2, 8], [4, 0x210000], ...sizes);
    const entry = [
      numbers([4, 0x02014b50], [2, 20]),
      shared,
      Buffer.alloc(10),
      numbers([4, body.length]),
      name,
    ];
    directory = Buffer.concat([directory, ...entry]);
    body = Buffer.concat([body, numbers([4, 0x04034b50]), shared, name, packed]);
  }
  const count = [2, Object.keys(files).length];
  const end = numbers([4, 0x06054b50], [4, 0], count, count, [4, directory.length], [4, body.length], [2, 0]);
  return Buffer.concat([body, directory, end]);
}

/** `{ path: text }` for Moodle's zip, from `[name, number, source]` for each student. */
export const fromMoodle = (students) =>
  Object.fromEntries(
    students.map(([name, id, source]) => [`${name}_${id}_assignsubmission_file/main.c`, source]),
  );

/** Opens a zip of these files on the Mark tab. */
export const handIn = (page, files) =>
  page
    .locator('#submissions')
    .setInputFiles({ name: 'class.zip', mimeType: 'application/zip', buffer: zip(files) });

export const untilMarked = (page, timeout = 100_000) =>
  page.locator('#marks[data-done]').waitFor({ timeout });

/** One `data-` attribute of every row, in the table's order. */
export const column = (page, name) =>
  page.locator('tr[data-student]').evaluateAll((rows, name) => rows.map((row) => row.dataset[name]), name);
