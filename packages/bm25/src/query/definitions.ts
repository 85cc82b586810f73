import { FIELD, page, roleOf, wordOf } from '../documents/token-store.ts';
import type { Corpus } from '../reading/corpus.ts';
import { BOOST } from '../tuning.ts';
import type { Draft } from './draft.ts';

const ACRONYM = /^[a-z]{2,7}$/;
const ASKING = new Set(['mean', 'means', 'meaning', 'stand', 'stands', 'short', 'define', 'definition', 'explain']);

/** Each holder is read, and a word that is in more is no acronym in need of explaining. */
const MOST_HOLDERS = 5000;

/** For `What is RAG?`, favours the documents that spell it out: `Retrieval-Augmented Generation (RAG)`. */
export function addDefinition(draft: Draft): void {
  const { corpus, words } = draft;
  const [word, another] = words.filter(({ stop, token }) => !stop && !ASKING.has(token));
  if (!word || another || !ACRONYM.test(word.token) || word.frequency > MOST_HOLDERS) return;
  // Two lower-case letters are the initials of their neighbours by chance too often.
  if (word.text === word.token && (words.length === 1 || word.token.length < 3)) return;
  const docs = draft.searched(word.term).filter((doc) => spellsOut(corpus, doc, word.term, word.token));
  draft.addFlat(`${word.text} spelt out`, docs, BOOST.definition * (word.idf + corpus.idf(docs.length)));
}

function spellsOut(corpus: Corpus, doc: number, term: number, letters: string): boolean {
  const { vocabulary } = corpus;
  const count = corpus.parts.documents.tokens.read(doc, false);
  const wordAt = (at: number): number =>
    at >= 0 && at < count && roleOf(page.tokens[at]!) !== FIELD ? wordOf(page.tokens[at]!) : -1;

  /** Whether the words on one side start with the letters. Stop words, and `stands` or `means`, may come between. */
  const initialsFrom = (start: number, step: number): boolean => {
    let letter = step > 0 ? 0 : letters.length - 1;
    for (let at = start + step; letter >= 0 && letter < letters.length; at += step) {
      const word = wordAt(at);
      if (word < 0 || vocabulary.terms[word] === term) return false;
      const text = vocabulary.table.text(word);
      if (text[0] === letters[letter] && !ASKING.has(text)) letter += step;
      else if (!vocabulary.isStop(word) && !ASKING.has(text)) return false;
    }
    return true;
  };
  for (let at = 0; at < count; at++) {
    const word = wordAt(at);
    if (word >= 0 && vocabulary.terms[word] === term && (initialsFrom(at, -1) || initialsFrom(at, 1))) return true;
  }
  return false;
}
