interface Props {
  label: string;
  accept?: string;
  folder?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ label, accept, folder = false, onFiles }: Props) {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        multiple
        accept={accept}
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          onFiles([...currentTarget.files!]);
          // Otherwise the same file could not be chosen twice.
          currentTarget.value = '';
        }}
      />
    </label>
  );
}
