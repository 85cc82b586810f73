const PATHS = {
  search: 'M7 12A5 5 0 1 0 7 2a5 5 0 0 0 0 10m3.6-1.4L14 14',
  close: 'm3.5 3.5 9 9m0-9-9 9',
  check: 'm3 8.5 3.5 3.5L13 4.5',
  plus: 'M8 3.5v9M3.5 8h9',
  code: 'M5 4 1.5 8 5 12m6-8 3.5 4-3.5 4',
  upload: 'M8 10.5V2M4.5 5.5 8 2l3.5 3.5M2 10.5V14h12v-3.5',
  trash: 'M2.5 4h11M6 4V2h4v2M4 4l.5 10h7L12 4',
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
