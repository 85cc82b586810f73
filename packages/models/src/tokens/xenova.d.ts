/** The part of @xenova/transformers' tokenizers that we use. The package has types only for its main entry. */
declare module '@xenova/transformers/src/tokenizers.js' {
  interface Normalizer {
    config: { type: string; lowercase?: boolean };
    /** The steps of a sequence. */
    normalizers?: Normalizer[];
    normalize(text: string): string;
    stripAccents?(text: string): string;
  }

  export class PreTrainedTokenizer {
    constructor(definition: object, config: object);
    model: { vocab: string[]; tokens_to_ids: Map<string, number>; convert_tokens_to_ids(tokens: string[]): number[] };
    normalizer: Normalizer | null;
    decoder: { decode(tokens: string[]): string } | null;
    post_processor: {
      post_process(first: unknown[], second: unknown[] | null): { tokens: unknown[]; token_type_ids?: number[] };
    } | null;
    _encode_text(text: string): string[];
  }
}
