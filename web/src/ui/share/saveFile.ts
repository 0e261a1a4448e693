const KEEP_MS = 60_000;

export function saveFile(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari reads the address only after asking the user.
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
