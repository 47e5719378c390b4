import css from '@eslint/css';
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

// JavaScript engines agree to the last bit only on + - * / and sqrt.
const inexact = `acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot
  log log10 log1p log2 pow random sin sinh tan tanh`.split(/\s+/);
const message = 'A game must come out the same everywhere: see docs/architecture.md.';

export default defineConfig(
  { ignores: ['dist'] },
  {
    ignores: ['**/*.css'],
    extends: [js.configs.recommended, ts.configs.strict],
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // The compiler checks every index; an assertion marks the ones known to be in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['src/web/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended, compat.configs['flat/recommended']],
  },
  {
    files: ['src/**/*.css'],
    plugins: { css },
    language: 'css/css',
    languageOptions: { tolerant: true },
    rules: {
      // The browsers of .browserslistrc have all that every browser had by 2023. Those allowed
      // besides work there as we use them, or only trim a scroll bar, a list or a printed page.
      'css/use-baseline': [
        'error',
        {
          available: 2023,
          allowProperties: [
            'paint-order',
            'user-select',
            'accent-color',
            'resize',
            'scrollbar-width',
            'scrollbar-color',
          ],
          allowPropertyValues: { 'break-after': ['avoid'] },
          allowSelectors: ['marker'],
          allowAtRules: ['page'],
        },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/{cli,server,web}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...inexact.map((property) => ({ object: 'Math', property, message })),
        { object: 'Date', property: 'now', message },
      ],
      'no-restricted-globals': [
        'error',
        ...['performance', 'process', 'window', 'document'].map((name) => ({
          name,
          message,
        })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*/]', message },
        // These read the clock, or the time zone. A date that is handed in is only data.
        { selector: 'NewExpression[callee.name="Date"][arguments.length!=1]', message },
        { selector: 'CallExpression[callee.name="Date"]', message },
      ],
    },
  },
);
