import type { Archive } from './archive.ts';

export interface Style {
  /** Word's own styles have English names in every language, though their ids are translated. */
  name: string;
  level?: number | undefined;
  basedOn?: string | undefined;
}

/** Word counts outline levels from 0, and calls body text 9. Here that is 0. */
export const levelOf = (outlineLevel: string | undefined): number => (Number(outlineLevel) + 1) % 10;

/** The paragraph styles by id, each with the heading level that it has or inherits. */
export async function readStyles(archive: Archive, part: string | undefined): Promise<ReadonlyMap<string, Style>> {
  const styles = new Map<string, Style>();
  if (!part) return styles;
  let style: Style = { name: '' };
  await archive.read(part, {
    open(name, { styleId = '', val }) {
      if (name === 'style') {
        style = { name: '' };
        styles.set(styleId, style);
      } else if (name === 'name') {
        style.name = val?.toLowerCase() ?? '';
        if (/^heading \d$/.test(style.name)) style.level = Number(style.name.at(-1));
      } else if (name === 'basedOn') style.basedOn = val;
      else if (name === 'outlineLvl') style.level = levelOf(val);
    },
  });
  for (const each of styles.values()) {
    const seen = new Set<Style>();
    for (let base: Style | undefined = each; base && !seen.has(base); base = styles.get(base.basedOn ?? '')) {
      seen.add(base);
      each.level ??= base.level;
    }
  }
  return styles;
}
