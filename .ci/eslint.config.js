import js from '@eslint/js';
import globals from 'globals';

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
  // Selenium runs these as the body of a function.
  { files: ['src/test/**', 'src/bench/**'], languageOptions: { sourceType: 'script' } },
];
