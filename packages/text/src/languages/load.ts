import { checkChoice } from '@hybrid/core';
import { english } from '../english.ts';
import type { Language } from '../language.ts';

/** A language whose own words need no stemmer. Latin words amid its text are mostly English, and stemmed as such. */
const unstemmed = (code: string): Language => ({ ...english, code });

// Each path is written out so that bundlers can follow it and give the language a chunk of its own.
const LOADERS: Record<string, () => Promise<Language>> = {
  ar: async () => (await import('./ar.ts')).arabic,
  ca: async () => (await import('./ca.ts')).catalan,
  cs: async () => (await import('./cs.ts')).czech,
  da: async () => (await import('./da.ts')).danish,
  de: async () => (await import('./de.ts')).german,
  el: async () => (await import('./el.ts')).greek,
  en: async () => english,
  es: async () => (await import('./es.ts')).spanish,
  et: async () => (await import('./et.ts')).estonian,
  eu: async () => (await import('./eu.ts')).basque,
  fa: async () => (await import('./fa.ts')).persian,
  fi: async () => (await import('./fi.ts')).finnish,
  fr: async () => (await import('./fr.ts')).french,
  ga: async () => (await import('./ga.ts')).irish,
  hi: async () => (await import('./hi.ts')).hindi,
  hu: async () => (await import('./hu.ts')).hungarian,
  hy: async () => (await import('./hy.ts')).armenian,
  id: async () => (await import('./id.ts')).indonesian,
  it: async () => (await import('./it.ts')).italian,
  ja: async () => unstemmed('ja'),
  ko: async () => unstemmed('ko'),
  lt: async () => (await import('./lt.ts')).lithuanian,
  ne: async () => (await import('./ne.ts')).nepali,
  nl: async () => (await import('./nl.ts')).dutch,
  no: async () => (await import('./no.ts')).norwegian,
  pl: async () => (await import('./pl.ts')).polish,
  pt: async () => (await import('./pt.ts')).portuguese,
  ro: async () => (await import('./ro.ts')).romanian,
  ru: async () => (await import('./ru.ts')).russian,
  sr: async () => (await import('./sr.ts')).serbian,
  sv: async () => (await import('./sv.ts')).swedish,
  ta: async () => (await import('./ta.ts')).tamil,
  th: async () => unstemmed('th'),
  tr: async () => (await import('./tr.ts')).turkish,
  uk: async () => (await import('./uk.ts')).ukrainian,
  yi: async () => (await import('./yi.ts')).yiddish,
  zh: async () => unstemmed('zh'),
};

/** The two written standards of Norwegian, which is how browsers and systems report it. */
const NORWEGIAN = /^n[bn]$/;

/** The ISO 639-1 codes that `loadLanguage` knows. */
export const LANGUAGES: readonly string[] = Object.keys(LOADERS);

/**
 * Loads one language's stemmer and stop words by its ISO 639-1 code. Case and anything after the code are ignored, so
 * `de`, `DE`, `de-AT` and `de_AT.UTF-8` all give German, whose `code` is `de`.
 */
export async function loadLanguage(code: string): Promise<Language> {
  const primary = typeof code === 'string' ? code.split(/[-_]/, 1)[0]!.toLowerCase().replace(NORWEGIAN, 'no') : code;
  return LOADERS[checkChoice('language', primary, LANGUAGES)]!();
}
