import { type Command, Option } from 'commander';

export interface DatabaseFlags {
  db: string;
}

export function databaseFlag(): Option {
  return new Option('--db <file>', 'the index').default('.hybrid/index.db').env('HYBRID_DB');
}

export interface PlaceFlags extends DatabaseFlags {
  engine?: string;
}

/** Adds `--db`, and `--engine`, which stands in for it. */
export function addPlaceFlags(command: Command): Command {
  const engine = new Option('--engine <url>', 'an index on a search server: opensearch+http://localhost:9200/name');
  return command
    .addOption(databaseFlag())
    .addOption(engine.env('HYBRID_ENGINE'))
    .hook('preAction', () => {
      if (command.getOptionValueSource('db') !== 'cli') return;
      if (command.getOptionValueSource('engine') === 'cli') command.error('error: Pass either --db or --engine.');
      command.setOptionValue('engine', undefined);
    });
}

/** Which of the two was typed, if either. */
export function namedPlace(command: Command): string | undefined {
  return ['db', 'engine'].find((name) => command.getOptionValueSource(name) === 'cli');
}
