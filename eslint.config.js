'use strict';

const js = require('@eslint/js');
const esX = require('eslint-plugin-es-x');
const jsdoc = require('eslint-plugin-jsdoc');
const globals = require('globals');

const LIBRARY = ['lib/**/*.js', 'compat/**/*.js'];
const PORTABLE = ['**/*.portable.js', 'test/**/*.browser.js'];
const ANSWERS = ['test/engines/answers/*.js'];
const OTHER_ES5 = [
  'bench/{harness,suites,cases,page,paper}/**/*.js',
  'bench/timing/{operations,sampler}.js',
  'pages/**/*.js',
  'test/booth/{driver,keyboard}.js',
  'test/browsers/served/*.js',
  'test/engines/harness.js',
  'test/package/{exercise,consumers/*}.js',
  'tools/build/loader.js',
  'tools/engines/hosts/*.js'
];

const readonly = (...names) => Object.fromEntries(names.map((name) => [name, 'readonly']));

// ES5 code declares any other host or post-ES5 global in a comment, beside its test that the global exists.
const OPTIONAL_GLOBALS = readonly('Uint8Array', 'Int32Array', 'Uint32Array', 'Float64Array');

module.exports = [
  { ignores: ['dist/', 'bench/build/', '**/node_modules/'] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    languageOptions: { ecmaVersion: 2023 },
    rules: {
      eqeqeq: 'error',
      'max-len': ['error', { code: 120, ignoreUrls: true, ignorePattern: '[\\w+/=.-]{64}' }],
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-new-func': 'error',
      'no-redeclare': ['error', { builtinGlobals: false }],
      'no-throw-literal': 'error',
      'no-trailing-spaces': 'error',
      'no-unused-vars': ['error', { caughtErrors: 'none', ignoreRestSiblings: true }],
      semi: 'error'
    }
  },
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs' } },
  { ignores: [...LIBRARY, ...PORTABLE, ...ANSWERS], languageOptions: { globals: globals.node } },
  {
    files: ['**/test/**/*.js'],
    languageOptions: { globals: globals.mocha },
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[object.name=/^(it|describe)$/][property.name=/^(only|skip)$/], ' +
            'MemberExpression[object.type="ThisExpression"][property.name="skip"]',
          message: 'Every test runs.'
        }
      ]
    }
  },
  { files: [...LIBRARY, ...PORTABLE, ...ANSWERS, ...OTHER_ES5], languageOptions: { ecmaVersion: 5 } },
  { files: PORTABLE, languageOptions: { globals: { ...OPTIONAL_GLOBALS, ...globals['shared-node-browser'] } } },
  { files: ANSWERS, languageOptions: { globals: { ...OPTIONAL_GLOBALS, ...readonly('ecc28', 'check') } } },
  {
    files: [
      'test/**/*.browser.js',
      'tools/engines/hosts/phantomjs.js',
      'pages/**/*.js',
      'bench/{harness,page}/**/*.js'
    ],
    languageOptions: { globals: globals.browser }
  },
  {
    // A page's scripts share these. pages/common/view.js comes first, and declares the namespace.
    files: ['pages/**/*.js'],
    languageOptions: { sourceType: 'script', globals: readonly('booth', 'ecc28') },
    rules: { 'no-redeclare': ['error', { builtinGlobals: false }], strict: ['error', 'function'] }
  },
  {
    files: LIBRARY,
    languageOptions: { globals: OPTIONAL_GLOBALS },
    plugins: { 'es-x': esX, jsdoc },
    settings: { jsdoc: { mode: 'typescript' } },
    rules: {
      ...esX.configs['flat/restrict-to-es5'].rules,
      'es-x/no-typed-arrays': 'off',
      'es-x/no-math-imul': 'off',
      'es-x/no-global-this': 'off',
      strict: ['error', 'global'],
      'no-extend-native': 'error',
      'no-restricted-globals': ['error', 'Function', 'eval'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'It is not secure.' }],
      'jsdoc/check-param-names': 'error',
      'jsdoc/require-jsdoc': [
        'error',
        {
          contexts: ['Program > * > :matches(AssignmentExpression, VariableDeclarator) > FunctionExpression']
        }
      ]
    }
  },
  {
    files: ['lib/**/*.js'],
    ignores: ['lib/support/errors.js'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'CatchClause',
          message: 'Safari 10 can lose a catch: use attempt from support/errors.'
        }
      ]
    }
  },
  {
    files: ['lib/**/*.js'],
    rules: {
      'jsdoc/no-restricted-syntax': [
        'error',
        {
          contexts: [
            {
              comment: 'JsdocBlock:has(:matches(JsdocTypeName[value="any"], JsdocTypeAny))',
              context: 'any',
              message: 'Use a real type or unknown, or disable this rule for the line and say why any is needed.'
            }
          ]
        }
      ]
    }
  },
  { files: ['lib/**/generated/*.js'], rules: { 'max-len': 'off' } }
];
