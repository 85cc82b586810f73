import { type Command, Option } from 'commander';

export interface PlaceFlags {
  db: string;
  engine?: string;
}

/** Adds `--db`, and `--engine`, which stands in for it. */
export function addPlaceFlags(command: Command): Command {
  const engine = new Option('--engine <url>', 'an index on a search server: opensearch+http://localhost:9200/name');
  return command
    .addOption(new Option('--db <file>', 'the index').default('.hybrid/index.db').env('HYBRID_DB'))
    .addOption(engine.env('HYBRID_ENGINE'))
    .hook('preAction', () => {
      if (command.getOptionValueSource('engine') === 'env' && !command.opts().engine)
        command.setOptionValue('engine', undefined);
      if (command.getOptionValueSource('db') !== 'cli') return;
      if (command.getOptionValueSource('engine') === 'cli') command.error('error: Pass either --db or --engine.');
      command.setOptionValue('engine', undefined);
    });
}

/** Which of the two was typed, if either. */
export function namedPlace(command: Command): string | undefined {
  return ['db', 'engine'].find((name) => command.getOptionValueSource(name) === 'cli');
}
