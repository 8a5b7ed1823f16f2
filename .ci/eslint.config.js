import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import globals from 'globals';
import { browsers, features, tooNew } from './browsers.js';

// The plugin sees globals and their members. A method of some value, such as toSorted, is told by its name.
const { Array, String, Set, Map, Promise } = features.javascript.builtins;
const { Document, Element, HTMLElement, HTMLDialogElement, HTMLInputElement, Node } = features.api;
const newMethods = tooNew(
  [Array, String, Set, Map, Promise, Document, Element, HTMLElement, HTMLDialogElement, HTMLInputElement, Node]
    .flatMap(Object.entries)
    .filter(([name]) => /^[a-z]\w+$/.test(name) && !/Fullscreen$/.test(name)),
);
const message = `This is not in all of ${browsers.join(', ')}.`;

export default [
  { ignores: ['site/', 'target/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: 'error',
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      // Users' text stays text: scripts fill in what Velocity drew and never parse markup.
      'no-restricted-properties': [
        'error',
        { property: 'innerHTML' },
        { property: 'outerHTML' },
        { property: 'insertAdjacentHTML' },
      ],
    },
  },
  {
    files: ['templates/**'],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat },
    // Without full screen, which came with Safari 16.4, a presentation fills the window.
    settings: { browsers, lintAllEsApis: true, polyfills: ['document.fullscreenElement'] },
    rules: {
      'compat/compat': 'error',
      'no-restricted-syntax': [
        'error',
        { selector: `CallExpression > .callee[property.name=/^(${[...newMethods].join('|')})$/]`, message },
        // ES2022, but not before Safari 16.4.
        { selector: 'StaticBlock', message },
      ],
    },
  },
  // Selenium runs these as the body of a function.
  { files: ['src/test/**', 'src/bench/**'], languageOptions: { sourceType: 'script' } },
];
