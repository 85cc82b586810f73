import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { below } from './source.ts';

interface Layer {
  folder: string;
  rules: Ignore;
}

/** The `.gitignore` files that apply in one folder. */
export class IgnoreRules {
  /** Innermost first, which is the order in which they decide. */
  readonly #layers: readonly Layer[];

  private constructor(layers: readonly Layer[]) {
    this.#layers = layers;
  }

  /** The rules from the folders above `folder`, as far up as its repository goes. Outside a repository there are none. */
  static above(folder: string): IgnoreRules {
    const layers: Layer[] = [];
    for (let current = folder; !existsSync(join(current, '.git'));) {
      if (dirname(current) === current) return new IgnoreRules([]);
      current = dirname(current);
      if (existsSync(join(current, '.gitignore'))) layers.push(layerOf(current));
    }
    return new IgnoreRules(layers);
  }

  /** A file that ignores `folder` as a whole has been overruled, by the user or by a deeper file, and has no say inside. */
  inside(folder: string, hasOwnFile: boolean): IgnoreRules {
    const outer = this.#layers.filter((layer) => !layer.rules.ignores(`${below(layer.folder, folder)}/`));
    return new IgnoreRules(hasOwnFile ? [layerOf(folder), ...outer] : outer);
  }

  ignores(path: string, isFolder: boolean): boolean {
    for (const { folder, rules } of this.#layers) {
      const { ignored, unignored } = rules.test(below(folder, path) + (isFolder ? '/' : ''));
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}

function layerOf(folder: string): Layer {
  const rules = ignore({ ignorecase: process.platform !== 'linux', allowRelativePaths: true });
  return { folder, rules: rules.add(readFileSync(join(folder, '.gitignore'), 'utf8')) };
}
