import { checkOptions, type ReadOptions, SHAPING_KEYS } from '../read/options.ts';
import { shortHash } from './fingerprint.ts';
import type { SyncOptions } from './types.ts';

/** Raise this when the same file would give other documents, and every file is read again. */
const READERS_VERSION = 2;

/** How one file is read. */
export interface Recipe {
  options: ReadOptions;
  /** Differs once the same bytes would give other documents. */
  hash: string;
  /** The options as JSON, for the file's fingerprint to keep. Empty for the defaults. */
  saved: string;
  /** Whether some of the options come from an earlier run, and not from this call. */
  inherits: boolean;
}

/**
 * Finds a file's recipe from what its fingerprint saved. A file keeps each option until a call gives another value,
 * since falling back to the default would silently change its rows' ids or stop it from being read.
 */
export type Recipes = (saved?: string) => Recipe;

export function recipesOf(given: SyncOptions): Recipes {
  const plain = recipeOf({}, given);
  // A folder has thousands of files and one or two recipes.
  const recipes = new Map<string, Recipe>();
  return (saved) => {
    if (!saved || given.forgetOptions) return plain;
    return recipes.getOrInsertComputed(saved, () => {
      const recipe = recipeOf(parsed(saved), given);
      return { ...recipe, inherits: recipe.hash !== plain.hash };
    });
  };
}

function recipeOf(earlier: ReadOptions, given: ReadOptions): Recipe {
  const columns = { ...earlier.columns, ...defined(given.columns ?? {}) };
  const merged = { ...earlier, ...defined(given), columns: Object.keys(columns).length > 0 ? columns : undefined };
  const shaping: ReadOptions = defined(Object.fromEntries(SHAPING_KEYS.map((key) => [key, merged[key] || undefined])));
  const { id, title, text, vector } = columns;
  const values = SHAPING_KEYS.map((key) => (key === 'columns' ? [id, title, text, vector] : shaping[key]));
  return {
    options: { ...shaping, signal: given.signal },
    hash: shortHash(JSON.stringify([READERS_VERSION, values])),
    saved: Object.keys(shaping).length > 0 ? JSON.stringify(shaping) : '',
    inherits: false,
  };
}

const defined = <T extends object>(values: T): Partial<T> =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;

/** Any writer may set a fingerprint, so what it holds is checked like a caller's options, and dropped if it is wrong. */
function parsed(saved: string): ReadOptions {
  try {
    const options = JSON.parse(saved) as ReadOptions;
    checkOptions(options, []);
    return options;
  } catch {
    return {};
  }
}
