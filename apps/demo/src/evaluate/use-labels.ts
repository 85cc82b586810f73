import { useEffect, useState } from 'preact/hooks';
import type { Grades } from './label-file.ts';

export interface Labels {
  grades: Grades;
  has(query: string, id: string): boolean;
  toggle(query: string, id: string): void;
  /** A query that is already labelled takes the new labels. */
  add(more: Grades): void;
  remove(queries: Iterable<string>): void;
}

/** The labelled queries of one index, kept in this browser and shared by its tabs. */
export function useLabels(index: string): Labels {
  const storedAs = `hybrid labels ${index}`;
  const read = (): Grades => new Map(JSON.parse(localStorage.getItem(storedAs) ?? '[]'));
  const [grades, setGrades] = useState(read);

  useEffect(() => {
    const follow = (): void => setGrades(read());
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);

  const add = (more: Grades): void => {
    const entries = [...new Map([...read(), ...more])].filter(([, relevant]) => Object.keys(relevant).length > 0);
    localStorage.setItem(storedAs, JSON.stringify(entries));
    setGrades(new Map(entries));
  };
  const has = (query: string, id: string): boolean => Object.hasOwn(grades.get(query.trim()) ?? {}, id);
  return {
    grades,
    has,
    add,
    toggle(query, id) {
      const { [id]: _, ...others } = grades.get(query.trim()) ?? {};
      add(new Map([[query.trim(), has(query, id) ? others : { ...others, [id]: 1 }]]));
    },
    remove: (queries) => add(new Map(Array.from(queries, (query) => [query, {}]))),
  };
}
