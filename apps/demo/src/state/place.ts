import type { ShownMethod } from '../format.ts';

export type View = 'search' | 'compare' | 'documents' | 'evaluate';

/** A facet's field and one of its values. */
export type Choice = [field: string, value: string | number | boolean];

/** Everything that a link to the page remembers. */
export interface Place {
  view: View;
  index: string;
  q: string;
  /** The query is still being typed, so its last word may be unfinished. */
  prefix: boolean;
  /** In Compare, the column of the open hit. */
  method: ShownMethod;
  page: number;
  only: Choice[];
  /** The id of the open document. */
  doc: string;
  /** What the list of files is narrowed to. */
  file: string;
  formula: 'auto' | 'blend' | 'rrf';
  alpha: number;
  normalize: '' | 'min-max' | 'max' | 'z-score';
  k: number;
  bm25Weight: number;
  vectorWeight: number;
  rerank: boolean;
}

export const HOME: Place = {
  view: 'search',
  index: '',
  q: '',
  prefix: false,
  method: 'auto',
  page: 1,
  only: [],
  doc: '',
  file: '',
  formula: 'auto',
  alpha: 0.5,
  normalize: '',
  k: 60,
  bm25Weight: 1,
  vectorWeight: 1,
  rerank: false,
};

/** Only what differs from `HOME` is written. */
export function linkTo(place: Place): string {
  const written = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
  const entries = Object.entries(place).map(([name, value]) => [name, written(value)]);
  return `?${new URLSearchParams(entries.filter(([name, text]) => text !== written(HOME[name as keyof Place])))}`;
}

/** A link may have been edited or cut short, so a value that makes no sense is left out. */
export function placeOf(link: string): Place {
  const params = new URLSearchParams(link);
  const choice = <K extends keyof Place>(name: K, values: Place[K][]): Place[K] =>
    values.find((value) => value === params.get(name)) ?? HOME[name];
  const number = (name: 'page' | 'alpha' | 'k' | `${'bm25' | 'vector'}Weight`, min: number, max: number): number => {
    const value = Number.parseFloat(params.get(name) ?? '');
    return value >= min && value <= max ? value : HOME[name];
  };
  return {
    view: choice('view', ['compare', 'documents', 'evaluate']),
    index: params.get('index') ?? '',
    q: params.get('q') ?? '',
    prefix: params.get('prefix') === 'true',
    method: choice('method', ['bm25', 'vector']),
    page: Math.floor(number('page', 1, 1000)),
    only: choicesOf(params.get('only') ?? '[]'),
    doc: params.get('doc') ?? '',
    file: params.get('file') ?? '',
    formula: choice('formula', ['blend', 'rrf']),
    alpha: number('alpha', 0, 1),
    normalize: choice('normalize', ['min-max', 'max', 'z-score']),
    k: number('k', 0, 100),
    bm25Weight: number('bm25Weight', 0, 3),
    vectorWeight: number('vectorWeight', 0, 3),
    rerank: params.get('rerank') === 'true',
  };
}

function choicesOf(json: string): Choice[] {
  try {
    return (JSON.parse(json) as Choice[]).map(([field, value]) => [String(field), value]);
  } catch {
    return [];
  }
}
