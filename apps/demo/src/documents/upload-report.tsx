import { counted } from '../format.ts';
import { isOver, type Uploads } from './use-uploads.ts';

export function UploadReport({ uploads }: { uploads: Uploads }) {
  const { total, added, problems, notes } = uploads;
  if (total === 0) return null;
  const done = added + problems.length;
  const over = isOver(uploads);
  return (
    <section class="card stack tight" aria-label="Upload">
      <p role="status">
        <b>{over ? `Added ${added} of ${counted(total, 'file')}` : `Reading file ${done + 1} of ${total}…`}</b>
      </p>
      {!over && <progress aria-label="Upload" value={done} max={total} />}
      {problems.map(({ source, message }, i) => (
        <p key={i} class="problem small">
          {message.includes(source) ? message : `${source}: ${message}`}
        </p>
      ))}
      {notes.map((note, i) => (
        <p key={i} class="small quiet">
          {note}
        </p>
      ))}
    </section>
  );
}
