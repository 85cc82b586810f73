import { type Cancellable, checkQuery, checkText, checkTexts, type Embedder, type Span } from '@hybrid/core';
import { DEFAULT_EMBEDDER } from './files/model-name.ts';
import { rememberedName } from './model/remembered-name.ts';
import type { ModelSpec } from './model/spec.ts';
import { type ModelOptions, resolveOptions } from './options.ts';
import { readabilityIn } from './tokens/scripts.ts';
import { ModelHost } from './workers/model-host.ts';

export interface LocalEmbedder extends Embedder {
  /** The hub name, or a folder's path and a digest of its weights. Passed back as `model`, it opens the same place. */
  readonly model: string;
  embedQuery(text: string, options?: Cancellable): Promise<Float32Array>;
  embedDocuments(texts: string[], options?: Cancellable): Promise<Float32Array[]>;
  /** The spans follow one another without gaps, and each fits the window as `lead + text.slice(start, end)`. */
  split(text: string, options?: Cancellable & { lead?: string }): Promise<Span[]>;
  readability(text: string): Promise<number>;
  /** Ends the model's processes, and fails the calls in flight. A script exits without it. */
  close(): Promise<void>;
}

/** Splitting this much takes a few milliseconds. Longer texts would hold up the queries. */
const LONGEST_EXPRESS_SPLIT = 16_384;

/** The opening and closing tokens, and the one that SentencePiece may put before the first word. */
const FRAME_TOKENS = 3;

/**
 * An embedder that runs a sentence-transformers model on this machine, all-MiniLM-L6-v2 by default.
 * Nothing is downloaded or started until the first call.
 */
export function localEmbedder(options: ModelOptions = {}): LocalEmbedder {
  const settings = resolveOptions(options, DEFAULT_EMBEDDER);
  const host = new ModelHost('embed', settings);
  let measureReadability: ((text: string) => number) | undefined;

  return {
    model: rememberedName(settings.model, options.model),

    async embedQuery(text, { signal } = {}) {
      checkQuery(text);
      const [vector] = await host.use(signal, ({ express }) =>
        express.run<'embed'>([['embed', text, 'query']], { signal, urgent: true }),
      );
      return vector!;
    },

    async embedDocuments(texts, { signal } = {}) {
      checkTexts(texts);
      if (texts.length === 0) return [];
      const requests = texts.map((text): ['embed', string, 'document'] => ['embed', text, 'document']);
      return host.use(signal, ({ bulk }) => bulk.run<'embed'>(requests, { signal }));
    },

    async split(text, { lead = '', signal } = {}) {
      checkText('The text', text);
      checkText('The lead', lead);
      return host.use(signal, async ({ spec, express, bulk }) => {
        if (surelyFits(lead + text, spec)) return [{ start: 0, end: text.length }];
        const isLong = text.length > LONGEST_EXPRESS_SPLIT;
        const [spans] = await (isLong ? bulk : express).run<'split'>([['split', text, lead]], {
          signal,
          urgent: isLong,
        });
        return spans!;
      });
    },

    async readability(text) {
      checkText('The text', text);
      measureReadability ??= await host.use(undefined, async ({ express }) => {
        const [scripts] = await express.run<'scripts'>([['scripts']], { urgent: true });
        return readabilityIn(scripts!);
      });
      return measureReadability(text);
    },

    close: () => host.close(),
  };
}

/** No tokenizer makes more than a token of each byte of the decomposed text, so a short text needs no worker. */
function surelyFits(text: string, { window, prefixes }: ModelSpec): boolean {
  if (text.length > window) return false;
  return Buffer.byteLength((prefixes.document + text).normalize('NFKD')) + FRAME_TOKENS <= window;
}
