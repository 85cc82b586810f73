// Single files of packages that only declare types for their index.

declare module 'natural/lib/natural/stemmers/*' {
  const stemmer: { stem(word: string): string };
  export default stemmer;
}

declare module 'natural/lib/natural/util/*' {
  export const words: string[];
}

declare module '@nlpjs/*' {
  const Stemmer: new () => import('./nlpjs-stemmer.ts').NlpjsStemmer;
  export default Stemmer;
}

declare module 'stopword/src/*' {
  export const cat: string[];
  export const est: string[];
  export const eus: string[];
  export const fas: string[];
}
