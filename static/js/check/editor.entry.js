// The code editor of the Check tab, and its other glue. See src/web/check_tab/glue.rs.

import { createEditor } from 'prism-code-editor';
import { editHistory } from 'prism-code-editor/commands';
import { cursorPosition } from 'prism-code-editor/cursor';
import 'prism-code-editor/languages/clike';
import 'prism-code-editor/prism/languages/c';

import { followKeyRow, keyboard } from './keys.js';

export { drawArrows } from './arrows.js';
export { compilerStatus } from './kept.js';
export { filesUnder } from './folders.js';
export { showOutcome } from './outcome.js';
export { characterAt, reveal } from './panes.js';

/** Colouring more than this at every key would be felt. */
const LONGEST_COLOURED = 40_000;
const TAB_SIZE = 4;
const NARROW = matchMedia('(max-width: 699px)');

/** @param {string} text */
const languageFor = (text) => (text.length > LONGEST_COLOURED ? 'text' : 'c');

/**
 * @param {HTMLElement} host
 * @param {string} text
 * @param {(text: string) => void} onEdit
 * @param {() => void} onSubmit
 */
export function mount(host, text, onEdit, onSubmit) {
  const [history, cursor, removal] = [editHistory(), cursorPosition(), new AbortController()];
  const editor = createEditor(
    host,
    { language: languageFor(text), value: text, tabSize: TAB_SIZE, wordWrap: NARROW.matches },
    keyboard(onSubmit),
    history,
    cursor,
  );
  const { textarea } = editor;
  const { signal } = removal;
  NARROW.addEventListener('change', () => editor.setOptions({ wordWrap: NARROW.matches }), { signal });
  followKeyRow(editor, signal);
  // The browser itself would leave the caret under the row of keys.
  cursor.element.style.scrollMarginBottom = 'calc(1.5em + 2 * var(--dock, 0px))';
  textarea.addEventListener('input', () => {
    if (!editor.focused) return;
    // This moves the element to the caret. The cursor's own `scrollIntoView` would restyle every line, twice a key.
    cursor.getPosition();
    cursor.element.scrollIntoView({ block: 'nearest' });
  });
  const showNote = () => {
    const { severity, note } = editor.lines[editor.activeLine]?.dataset ?? {};
    if (severity) host.dataset.note = note;
    else delete host.dataset.note;
  };
  editor.on('selectionChange', showNote);
  // A key of the row may be pressed before the caret has been put anywhere.
  const start = text.match(/^[^]*?(TODO.*|\n +(?=\n)|$)/)?.[0].length ?? 0;
  textarea.setSelectionRange(start, start);
  history.clear();
  textarea.id = 'source';
  textarea.setAttribute('aria-describedby', 'source-help');
  let known = editor.value;
  editor.on('update', (value) => {
    if (value === known) return;
    known = value;
    onEdit(value);
    if (languageFor(value) !== editor.options.language)
      queueMicrotask(() => editor.setOptions({ language: languageFor(known) }));
  });

  return {
    /** @param {string} text */
    show(text) {
      const value = text.replace(/\r\n?/g, '\n');
      if (value === known) return;
      known = value;
      editor.setOptions({ value, language: languageFor(value) });
      history.clear();
    },

    /** Marks stay with their lines as the text is edited. */
    unmark() {
      for (const line of editor.lines) delete line.dataset.severity;
      showNote();
    },

    /** @type {(number: number, severity: string, note: string) => void} */
    mark(number, severity, note) {
      const line = editor.lines[Math.max(1, number)];
      if (!line || line.dataset.severity) return;
      Object.assign(line.dataset, { severity, note });
      const code = known.split('\n')[Math.max(1, number) - 1].replaceAll('\t', ' '.repeat(TAB_SIZE));
      line.style.setProperty('--length', String(code.replace(/[^\s -~]/g, '  ').length + 1));
      showNote();
    },

    /** @param {number} number */
    goTo(number) {
      const start = known
        .split('\n')
        .slice(0, Math.max(0, number - 1))
        .reduce((sum, line) => sum + line.length + 1, 0);
      textarea.setSelectionRange(start, start);
      // A teacher who turns from student to student keeps their place, and their button.
      const [isHeld, top] = [document.activeElement?.closest('[data-keeps-focus]'), scrollY];
      if (!isHeld) textarea.focus({ preventScroll: true });
      editor.lines[number]?.scrollIntoView({ block: 'center', inline: 'start' });
      if (isHeld) scrollTo({ top });
    },

    remove() {
      removal.abort();
      editor.remove();
    },
  };
}
