// What keys do in the editor: the keyboard's, and the row that a phone shows. See src/web/check_tab/dock.rs.

import { defaultKeymap, editorCommands, insertTab } from 'prism-code-editor/commands';
import { getLineBefore, insertText } from 'prism-code-editor/utils';

/** @typedef {import('prism-code-editor').PrismEditor} Editor */

/** Braces, and the comments, strings and characters in which they do not count. */
const BRACES = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[{}]/g;

/**
 * A `}` that starts a line goes under the start of the line of its `{`.
 * @param {Editor} editor
 */
function closeBlock(editor) {
  const [start, end] = editor.getSelection();
  const blank = getLineBefore(editor.value, start);
  const open = [];
  for (const { 0: text, index } of editor.value.slice(0, start).matchAll(BRACES)) {
    if (text === '{') open.push(index);
    if (text === '}') open.pop();
  }
  const opener = open.pop();
  if (blank.trim() || opener === undefined) return false;
  const indent = getLineBefore(editor.value, opener).replace(/\S.*/, '');
  insertText(editor, `${indent}}`, start - blank.length, end);
  return true;
}

/**
 * No bracket or quote is closed for the typist, so none can be doubled or swallowed.
 * @param {() => void} onSubmit
 * @returns {import('prism-code-editor').BasicExtension}
 */
export const keyboard = (onSubmit) => (editor, options) => {
  editorCommands({ ...defaultKeymap, 'Mod+Enter': () => (onSubmit(), true) }, [])(editor, options);
  Object.assign(editor.inputCommandMap, { '<': null, '}': () => closeBlock(editor) });
};

/** @type {(editor: Editor, key: string) => void} */
function press(editor, key) {
  editor.textarea.focus({ preventScroll: true });
  if (key === 'Undo') editor.extensions.history?.go(-1);
  else if (key === 'Tab') insertTab(editor, editor.getSelection()[0]);
  else if (key !== '}' || !closeBlock(editor)) insertText(editor, key);
}

/**
 * @param {Editor} editor
 * @param {AbortSignal} signal
 */
export function followKeyRow(editor, signal) {
  /** @param {Event} event */
  const keyOf = ({ target }) =>
    target instanceof Element && target.closest('.check-keys [data-key]')?.getAttribute('data-key');
  // The editor keeps the focus, or the keyboard would close.
  addEventListener('mousedown', (event) => keyOf(event) && event.preventDefault(), { signal });
  const onClick = (/** @type {Event} */ event) => {
    const key = keyOf(event);
    if (key) press(editor, key);
  };
  addEventListener('click', onClick, { signal });
  // A phone's keyboard covers the foot of the page, where it does not shorten it.
  const measureKeyboard = () => {
    const { height = innerHeight, offsetTop = 0, scale = 1 } = visualViewport ?? {};
    const covered = scale > 1.01 ? 0 : Math.max(0, innerHeight - height - offsetTop);
    document.documentElement.style.setProperty('--keyboard', `${covered}px`);
  };
  for (const type of ['resize', 'scroll'])
    visualViewport?.addEventListener(type, measureKeyboard, { signal });
  measureKeyboard();
}
