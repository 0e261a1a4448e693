import { useEffect } from "preact/hooks";

/** Takes a file that is dropped anywhere on the page, which the browser would otherwise open in its place. */
export function useDroppedFile(onFile: ((file: File) => void) | undefined): void {
  useEffect(() => {
    if (!onFile) return;
    function take(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) onFile?.(file);
    }
    const stop = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, take, { signal: stop.signal });
    return () => stop.abort();
  }, [onFile]);
}
