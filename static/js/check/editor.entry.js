// The code editor of the Check tab, and its other glue. See src/web/check_tab/glue.rs.

import { createEditor } from 'prism-code-editor';
import { defaultKeymap, editHistory, editorCommands } from 'prism-code-editor/commands';
import 'prism-code-editor/languages/clike';
import 'prism-code-editor/prism/languages/c';

export { drawArrows } from './arrows.js';
export { compilerStatus } from './download.js';
export { filesUnder } from './folders.js';
export { characterAt, reveal } from './panes.js';

/** Colouring more than this at every key would be felt. */
const LONGEST_COLOURED = 40_000;
const TAB_SIZE = 4;

/** @param {string} text */
const languageFor = (text) => (text.length > LONGEST_COLOURED ? 'text' : 'c');

/**
 * @param {HTMLElement} host
 * @param {string} text
 * @param {(text: string) => void} onEdit
 * @param {() => void} onSubmit
 */
export function mount(host, text, onEdit, onSubmit) {
  const submit = () => (onSubmit(), true);
  const history = editHistory();
  const commands = editorCommands({ ...defaultKeymap, 'Mod+Enter': submit });
  const editor = createEditor(
    host,
    { language: languageFor(text), value: text, tabSize: TAB_SIZE },
    commands,
    history,
  );
  const { textarea } = editor;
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
    },

    /** @type {(number: number, severity: string, note: string) => void} */
    mark(number, severity, note) {
      const line = editor.lines[Math.max(1, number)];
      if (!line || line.dataset.severity) return;
      Object.assign(line.dataset, { severity, note });
      line.style.setProperty(
        '--length',
        String(line.textContent.replaceAll('\t', ' '.repeat(TAB_SIZE)).replace(/[^\s -~]/g, '  ').length),
      );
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

    remove: editor.remove,
  };
}
