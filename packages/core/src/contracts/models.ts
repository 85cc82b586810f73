import type { Span, Vector } from './document.ts';

export interface Cancellable {
  signal?: AbortSignal | undefined;
}

/** Turns text into vectors. The two `embed` methods are LangChain's. */
export interface Embedder {
  /** An index remembers this name and refuses vectors from another model. */
  readonly model: string;
  embedQuery(text: string, options?: Cancellable): Promise<Vector>;
  /** One vector for each text, in order. Text past the model's window is cut off. */
  embedDocuments(texts: string[], options?: Cancellable): Promise<Vector[]>;
  /**
   * Cuts `text` into spans that together cover it, each of which fits the window when it follows `lead`.
   * An embedder without this method has its texts cut at `windowCharacters`.
   */
  split?(text: string, options?: Cancellable & { lead?: string }): Promise<Span[]>;
  /** How many characters are sure to fit the window. */
  readonly windowCharacters?: number;
  /** The share of `text`, from 0 to 1, that is in a script that the model knows. */
  readability?(text: string): Promise<number>;
  /** Releases what the embedder holds. A later call starts it again. */
  close?(): Promise<void>;
}

/** Scores how well each text answers a query. */
export interface Reranker {
  readonly model: string;
  /** One logit for each text, in order. Higher is better. */
  score(query: string, texts: string[], options?: Cancellable): Promise<number[]>;
  close?(): Promise<void>;
}
