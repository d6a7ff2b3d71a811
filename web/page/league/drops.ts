import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

import { start, take } from "./actions";
import { paste } from "./Paste";

/** Takes files or text that are dropped or pasted anywhere. Gives whether a file is being dragged. */
export function useDrops(): boolean {
  const isOver = useSignal(false);
  useEffect(() => {
    const leaving = new AbortController();
    const options = { signal: leaving.signal };
    const receive = (event: Event, data: DataTransfer | null): void => {
      isOver.value = false;
      const isField = (event.target as Element).matches("input, textarea");
      const text = data?.getData("text/plain");
      const files = [...(data?.files ?? [])];
      // Cells copied from a spreadsheet come with a picture of themselves.
      const isText = text && files.every((file) => file.type.startsWith("image/"));
      if (isText ? isField : files.length === 0) return;
      event.preventDefault();
      if (isText) paste(text);
      else void take(files, start);
    };
    const hover = (event: DragEvent): void => {
      isOver.value = event.dataTransfer?.types.includes("Files") ?? false;
      if (isOver.value) event.preventDefault();
    };
    addEventListener("dragover", hover, options);
    addEventListener("dragleave", () => (isOver.value = false), options);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
    addEventListener("paste", (event) => receive(event, event.clipboardData), options);
    return () => leaving.abort();
  }, []);
  return isOver.value;
}
