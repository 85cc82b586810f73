/**
 * natural and NLP.js put each stemmer on a base class that brings in tokenizers, a plug-in container and, for German,
 * the stop lists of 58 languages. Stemming a word uses none of that, so these modules stand in for it.
 */
const STAND_INS = [
  { importer: /natural.*porter_stemmer/, source: /^\.\/stemmer(_\w+)?$/, code: 'module.exports = class {};' },
  { importer: /base-stemmer\.js$/, source: /^\.\/(container|tokenizer)$/, code: 'exports.defaultContainer = {};' },
  {
    importer: /@nlpjs.lang-/,
    source: /^@nlpjs\/core$/,
    code: `exports.Among = require('@nlpjs/core/src/among.js');
      exports.BaseStemmer = require('@nlpjs/core/src/base-stemmer.js');`,
  },
];

const PREFIX = '\0stand-in-';

export const stemmersOnly = () => ({
  name: 'stemmers-only',
  resolveId(source, importer = '') {
    const index = STAND_INS.findIndex((standIn) => standIn.importer.test(importer) && standIn.source.test(source));
    return index < 0 ? null : PREFIX + index;
  },
  load: (id) => (id.startsWith(PREFIX) ? STAND_INS[id.slice(PREFIX.length)].code : null),
});
