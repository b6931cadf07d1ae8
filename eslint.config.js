import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['.tools', 'dist', 'target', 'test-results'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['static/**'], languageOptions: { globals: globals.browser } },
  { files: ['scripts/**', '*.js'], languageOptions: { globals: globals.node } },
  // These run in Node and send functions into the page.
  {
    files: ['tests/**', '**/*.spec.js', 'benches/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
