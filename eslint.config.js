import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

// JavaScript engines agree to the last bit only on + - * / and sqrt.
const inexact = `acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot
  log log10 log1p log2 pow random sin sinh tan tanh`.split(/\s+/);
const message = 'A game must come out the same everywhere: see docs/architecture.md.';

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      // The compiler checks every index; an assertion marks the ones known to be in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  { files: ['src/**'], rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' } },
  { files: ['src/web/**'], ...reactHooks.configs.flat.recommended },
  {
    files: ['src/**'],
    ignores: ['src/{cli,server,web}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...inexact.map((property) => ({ object: 'Math', property, message })),
      ],
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'process', 'window', 'document'].map((name) => ({
          name,
          message,
        })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*/]', message }],
    },
  },
);
