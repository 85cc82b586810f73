import { Empty } from '../parts/states.tsx';

export function KeyForm({ refused, onKey }: { refused: boolean; onKey(key: string): void }) {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onKey(String(new FormData(event.target as HTMLFormElement).get('key')).trim());
  };
  return (
    <Empty title="This server needs a key">
      <p>It is kept in this tab only.</p>
      <form class="row" onSubmit={submit}>
        <input class="input" type="password" name="key" aria-label="Key" autocomplete="off" required />
        <button type="submit" class="button primary">
          Connect
        </button>
      </form>
      {refused && (
        <div class="failure" role="alert">
          The server does not accept that key.
        </div>
      )}
    </Empty>
  );
}
