import { stem } from 'porter2';
import type { Language } from './language.ts';

/**
 * Articles, pronouns, auxiliaries, conjunctions, prepositions and question words. Those that are also names or nouns
 * (`may`, `us`, `won`, `don`) are left out.
 */
const STOP_WORDS = `
  a an the this that these those each both any all some such other own same few more most no nor not only
  i me my myself we our ours ourselves you your yours yourself yourselves he him his himself she her hers herself
  it its itself they them their theirs themselves what which who whom whose when where why how
  am is are was were be been being have has had having do does did doing can cannot could should would will
  and but if or because as until while than so then once too very just here there again further
  of at by for with about against between into through during before after above below to from up down in out on off
  over under
  isn't aren't wasn't weren't hasn't haven't hadn't doesn't don't didn't won't wouldn't shouldn't can't couldn't`;

/** English, with Snowball's stemmer (Porter2). It is the default language. */
export const english: Language = { code: 'en', stem, stopWords: new Set(STOP_WORDS.trim().split(/\s+/)) };
