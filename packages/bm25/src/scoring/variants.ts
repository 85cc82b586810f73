/** Kamphuis, de Vries, Boytsov and Lin compare these in "Which BM25 do you mean?" (ECIR 2020). */
export type Variant = 'lucene' | 'okapi' | 'l' | 'plus';

/** Every variant gives a match `floor + gain × tf / (tf + k × norm)`, times the idf. */
export interface Curve {
  floor: number;
  gain: number;
  k: number;
}

interface Definition {
  idf(documents: number, holders: number): number;
  curve(k1: number): Curve;
}

/** Okapi's idf is 0 or less for a term in half the documents. A match must still count for something. */
const LEAST_OKAPI_IDF = 0.01;

/** The values that Lv and Zhai recommend for BM25L (SIGIR 2011) and for BM25+ (CIKM 2011). */
const L_DELTA = 0.5;
const PLUS_DELTA = 1;

const textbook = (k1: number): Curve => ({ floor: 0, gain: k1 + 1, k: k1 });

export const VARIANTS: Readonly<Record<Variant, Definition>> = {
  lucene: { idf: (all, n) => Math.log(1 + (all - n + 0.5) / (n + 0.5)), curve: textbook },
  okapi: { idf: (all, n) => Math.max(LEAST_OKAPI_IDF, Math.log((all - n + 0.5) / (n + 0.5))), curve: textbook },
  l: {
    idf: (all, n) => Math.log((all + 1) / (n + 0.5)),
    curve(k1) {
      const floor = ((k1 + 1) * L_DELTA) / (k1 + L_DELTA);
      return { floor, gain: k1 + 1 - floor, k: k1 + L_DELTA };
    },
  },
  plus: { idf: (all, n) => Math.log((all + 1) / (n || 0.5)), curve: (k1) => ({ ...textbook(k1), floor: PLUS_DELTA }) },
};
