import js from '@eslint/js';
import globals from 'globals';

// Run from the repository's root, so that it covers the shipped scripts too.
export default [
  { ignores: ['**/node_modules', '**/test-results'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
