import { Option } from 'commander';

export interface DatabaseFlags {
  db: string;
}

export function databaseFlag(): Option {
  return new Option('--db <file>', 'the index').default('.hybrid/index.db').env('HYBRID_DB');
}
