import { Random } from '@hybrid/testkit';
import { describe, expect, it } from 'vitest';
import { fold } from '../fold.ts';
import { englishPorter } from './en-porter.ts';
import { LANGUAGES, loadLanguage } from './load.ts';

/** Pairs of word:stem. The stems are from Python's snowballstemmer 3.2.1, with `dutch_porter` for Dutch. */
const SNOWBALL = {
  ar: 'المكتبات:مكتب مكتبة:مكتب والكتاب:والكتاب',
  ca: 'informacions:inform cantaven:cant treballadors:treball',
  da: 'bøgerne:bøg undersøgelsen:undersøg venlighed:ven',
  de: 'Häusern:haus Zeitungen:zeitung freundlichkeit:freundlich',
  el: 'ανθρώπων:ανθρωπ βιβλία:βιβλ παιδιά:πα',
  en: 'drying:dri generously:generous connections:connect',
  es: 'información:inform canciones:cancion devolvía:devolv',
  eu: 'etxeetan:etxe liburuak:liburu mendiaren:mendiaren',
  fi: 'taloissa:talo kirjojen:kirj kaupungeissa:kaupung',
  fr: 'continuée:continu chevaux:cheval rapidement:rapid',
  ga: 'bhfuinneog:fuinneog leabhair:leabhair eolaíocht:eol',
  hi: 'लड़कियों:लड़क किताबें:किताब चलता:चल',
  hu: 'házakban:ház könyvek:könyv városból:város',
  hy: 'գրքերը:գրքերը քաղաքներում:քաղ մարդկանց:մարդկ',
  id: 'membaca:baca pelajaran:ajar bukunya:buku',
  it: 'abbandonata:abbandon possibilità:possibil parlando:parl',
  lt: 'namuose:nam knygomis:knyg miestų:miest',
  ne: 'किताबहरू:किताब घरमा:घर नेपालको:नेपाल',
  nl: 'boeken:boek mogelijkheden:mogelijk lichamelijk:licham',
  no: 'bilene:bil muligheter:mul havnedistriktene:havnedistrikt',
  pt: 'informações:inform bobagens:bobagens rapidamente:rapid',
  ro: 'copiilor:cop lucrează:lucr frumoasele:frumoas',
  ru: 'книгами:книг главный:главн важнейшие:важн',
  sr: 'knjigama:knjig gradovima:gradov књигама:knjig',
  sv: 'bilarna:bil klokheten:klok flickorna:flick',
  ta: 'புத்தகங்கள்:புத்தகம் வீட்டில்:வீடு மரங்களை:மரங்',
  tr: 'kitapları:kitap evlerinden:ev çocuklar:çocuk',
  'en-porter': 'generously:gener connections:connect ponies:poni',
};

const load = async (code) => (code === 'en-porter' ? englishPorter : loadLanguage(code));
const isStop = (language, word) => [...language.stopWords].some((stop) => fold(stop) === fold(word));

describe('stems', () => {
  it.each(Object.entries(SNOWBALL))("in %s are Snowball's, folded", async (code, pairs) => {
    const language = await load(code);
    const words = pairs.split(' ').map((pair) => pair.split(':')[0]);
    expect(words.map((word) => `${fold(word)}:${language.stem(fold(word))}`).join(' ')).toBe(fold(pairs));
  });

  it.each([
    ['es', 'información informacion informaciones'],
    ['de', 'Müller Mueller Muller'],
    ['cs', 'město městem městech'],
    ['pl', 'komputer komputerach komputerami'],
    ['uk', 'книга книгами книги'],
    ['tr', 'KİTAPLARI kitapları kitaplari'],
  ])('in %s join %s', async (code, words) => {
    const language = await loadLanguage(code);
    expect(new Set(words.split(' ').map((word) => language.stem(fold(word)))).size).toBe(1);
  });

  it.each(LANGUAGES)('in %s are never empty, and the same each time', async (code) => {
    const language = await loadLanguage(code);
    const random = new Random(1);
    const letters = [...fold([...language.stopWords].join('')), ...'019x東𝒳'];
    const made = Array.from({ length: 200 }, () =>
      Array.from({ length: random.int(1, 9) }, () => random.pick(letters)),
    );
    const words = ['constructor', ...made.map((word) => fold(word.join('')))];
    const stems = words.map((word) => language.stem(word));
    expect(stems.filter((stem) => typeof stem !== 'string' || stem === '')).toEqual([]);
    expect(words.toReversed().map((word) => language.stem(word))).toEqual(stems.toReversed());
  });
});

describe('stop words', () => {
  it.each(LANGUAGES)('in %s exist and hold no digit', async (code) => {
    const language = await loadLanguage(code);
    expect(language.code).toBe(code);
    expect(language.stopWords.size).toBeGreaterThan(25);
    expect(isStop(language, '2')).toBe(false);
  });

  it.each([
    ['de', 'und', 'Weg'],
    ['es', 'los', 'té'],
    ['fr', 'les', 'été'],
    ['ru', 'что', 'человек'],
    ['sv', 'och', 'år'],
  ])('in %s include %s and not %s', async (code, stop, word) => {
    const language = await loadLanguage(code);
    expect([isStop(language, stop), isStop(language, word)]).toEqual([true, false]);
  });
});

describe('loadLanguage', () => {
  it.each([
    ['DE', 'de'],
    ['pt-BR', 'pt'],
    ['de_AT.UTF-8', 'de'],
    ['nb', 'no'],
  ])('takes %s for %s', async (given, code) => {
    expect((await loadLanguage(given)).code).toBe(code);
  });

  it.each(['german', '', 'constructor', 7])('refuses %j and lists the codes', async (code) => {
    await expect(loadLanguage(code)).rejects.toMatchObject({
      code: 'INVALID_OPTION',
      message: expect.stringContaining('"de"'),
    });
  });
});
